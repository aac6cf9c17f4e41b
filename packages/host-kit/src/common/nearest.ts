import { distance } from "fastest-levenshtein";

const MAX_LENGTH = 200;

const fold = (name: string) => name.toLowerCase().replace(/[-_ ]/g, "");

/** The one known name that this is a misspelling of: in case, in separators, or by a letter or two. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  if (name.length > MAX_LENGTH) return undefined;
  const written = fold(name);
  // Of names that differ only in case, as two hosts' may, the first stands for all.
  const distinct = new Map(known.toReversed().map((candidate) => [fold(candidate), candidate]));
  const scored = [...distinct].map(([folded, candidate]) => ({ candidate, typos: typos(written, folded) }));
  const [best, second] = scored.sort((a, b) => a.typos - b.typos);
  const allowed = written.length >= 8 ? 2 : written.length >= 3 ? 1 : 0;
  return best && best.typos <= allowed && best.typos !== second?.typos ? best.candidate : undefined;
}

/** Two swapped letters are one typo. */
function typos(written: string, known: string): number {
  const edits = distance(written, known);
  const sorted = (word: string) => [...word].sort().join("");
  return edits === 2 && sorted(written) === sorted(known) ? 1 : edits;
}
