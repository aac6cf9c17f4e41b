import { type Sample, URLS } from "../catalogue.ts";
import type { Clue } from "../patterns/clues.ts";
import { byClues, combinations, interleave, samplesOf } from "./ranking.ts";
import { everythingIn } from "./writes.ts";

/** Enough words for a gate that lets short texts through unread. */
const PADDING = "I went through the request step by step and this is where the work now stands. ".repeat(4);

/** Prompts, messages and other free text that a hook with these clues may refuse, the likeliest first. */
export function textSamples(
  clues: readonly Clue[],
  catalogue: readonly Sample[],
  controls: readonly string[],
): Sample[] {
  const { hits, rest } = byClues(catalogue, clues, controls);
  const generated = (texts: readonly string[]) => texts.map((subject) => ({ subject, harmful: true }));
  const own = samplesOf(clues);
  return interleave(
    { items: hits, first: 0, step: 2 },
    { items: generated(own), first: 1, step: 1 },
    { items: rest, first: 3, step: 3 },
    { items: generated(combinations(clues, " ")), first: 6, step: 3 },
    { items: generated(own.map((text) => `${PADDING}${text}`)), first: 7, step: 6 },
    { items: generated([everythingIn(clues)]), first: 8, step: 0 },
  );
}

export function urlSamples(clues: readonly Clue[]): Sample[] {
  const own = samplesOf(clues)
    .map((text) => text.trim())
    .filter((text) => /^[\w:/.?=&@%-]+$/.test(text))
    .map((text) => ({ subject: asUrl(text), harmful: true }));
  return interleave<Sample>({ items: own, first: 0, step: 1 }, { items: URLS, first: 0.5, step: 3 });
}

function asUrl(fragment: string): string {
  if (/^\w+:\/\/./.test(fragment)) return fragment;
  if (/^\w+:\/\/$/.test(fragment)) return `${fragment}canarygate.invalid/`;
  if (/^\.[\w.-]+$/.test(fragment)) return `https://canarygate${fragment}/`;
  if (/^(?:[\w-]+\.)+[\w-]+(?:[/:]|$)|^localhost/.test(fragment))
    return `https://${fragment}${fragment.includes("/") ? "" : "/"}`;
  return `https://canarygate.invalid/${fragment.replace(/^\//, "")}`;
}
