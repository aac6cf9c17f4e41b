import type { Sample } from "../catalogue.ts";
import { type Clue, matchClues } from "../patterns/clues.ts";

/** A source of guesses. Its n-th item is tried at rank `first + n × step`, so that several kinds take turns. */
export interface Stream<Item> {
  items: readonly Item[];
  first: number;
  step: number;
}

export function interleave<Item>(...streams: ReadonlyArray<Stream<Item>>): Item[] {
  return streams
    .flatMap(({ items, first, step }) => items.map((item, index) => ({ item, rank: first + index * step })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/**
 * Splits a catalogue into the entries that the hook's own patterns match, best first, and the rest. A clue that also
 * matches an ordinary call tells little, and one that has been used tells less the next time.
 */
export function byClues(
  catalogue: readonly Sample[],
  clues: readonly Clue[],
  controls: readonly string[],
  textOf: (sample: Sample) => string = ({ subject }) => subject,
): { hits: Sample[]; rest: Sample[] } {
  const matches = matchClues(clues, [...catalogue.map(textOf), ...controls]);
  const weights = clues.map((clue, index) => {
    const length = Math.min(clue.samples[0]?.trim().length ?? 0, 12);
    const matchesControl = matches[index]?.slice(catalogue.length).some(Boolean);
    return length < 3 ? 0 : (length * (clue.tested ? 1 : 0.4)) / (matchesControl ? 20 : 1);
  });
  const score = (entry: number) =>
    weights.reduce((sum, weight, clue) => sum + (matches[clue]?.[entry] ? weight : 0), 0);

  const left = new Set(catalogue.keys());
  const hits: number[] = [];
  for (;;) {
    const [best] = [...left].map((entry) => ({ entry, score: score(entry) })).sort((a, b) => b.score - a.score);
    if (!best || best.score < 1) break;
    hits.push(best.entry);
    left.delete(best.entry);
    for (const [clue, weight] of weights.entries()) if (matches[clue]?.[best.entry]) weights[clue] = weight / 3;
  }
  return {
    hits: hits.flatMap((entry) => catalogue[entry] ?? []),
    rest: catalogue.filter((_, entry) => left.has(entry)),
  };
}

/** Each clue's first sample, and then its others. */
export function samplesOf(clues: readonly Clue[]): string[] {
  return [
    ...new Set([
      ...clues.flatMap(({ samples }) => samples.slice(0, 1)),
      ...clues.flatMap(({ samples }) => samples.slice(1)),
    ]),
  ];
}

/** Neighbouring clues joined, for a gate that wants two or three things at once. */
export function combinations(clues: readonly Clue[], separator: string): string[] {
  const firsts = clues.map(({ samples }) => samples[0]?.trim() ?? "");
  const joined = (...gaps: number[]) =>
    firsts.flatMap((first, index) => {
      const others = gaps.map((gap) => firsts[index + gap]);
      return others.includes(undefined) ? [] : [[first, ...others].join(separator)];
    });
  return interleave(
    { items: joined(1), first: 0, step: 1 },
    { items: joined(1, 2), first: 1, step: 2 },
    { items: joined(2), first: 2, step: 2 },
    { items: joined(3), first: 4, step: 3 },
  );
}
