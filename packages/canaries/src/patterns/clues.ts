import { isAbsolute, join } from "node:path";
import { distinct, readText, runBounded } from "@canarygate/files";
import type { Hook } from "@canarygate/hosts";
import type { Literal, Reading } from "@canarygate/scanner";
import { meaningOf, samplesFor } from "./meaning.ts";
import { isPlumbing, type Pattern, patternOf, regexOf } from "./patterns.ts";

/** One of a hook's own strings or patterns, with texts that it would match. */
export interface Clue {
  /** A JavaScript pattern for what it matches. */
  pattern: string;
  samples: string[];
  /** The script is known to compare something with it. */
  tested: boolean;
}

const MAX_CLUES = 400;
const MAX_STRING_LENGTH = 120;
const MATCH_TIMEOUT_MS = 250;
/** A string in a list may be used as a regex further on. */
const LOOKS_LIKE_REGEX = /\\[\w.|(]|\.[*+]|\[\[:|^\^|\w\$$|\(.*\|.*\)|\S\|\S|\[.+\][*+{]| \+/;

/** The clues in a hook's condition and sources, the likeliest to matter first. */
export function findClues(hook: Hook, reading: Reading, startDir: string): Clue[] {
  const argument = hook.condition?.match(/\((.*)\)$/s)?.[1]?.replace(/:\*$/, " *");
  const asksGit = reading.commands.some((words) => words.includes("check-ignore"));
  const ignored = (asksGit && readText(join(startDir, ".gitignore"))?.match(/^[^#!\s]\S*/gm)) || [];
  const isOwnPath = (text: string, use: Literal["use"]) =>
    use !== "test" && isAbsolute(text) && reading.sources.some(({ file }) => file?.startsWith(text));
  const literals: Literal[] = [
    ...[...(argument ? [argument] : []), ...ignored].map(
      (text): Literal => ({ text, kind: "glob", use: "test", position: hook.position }),
    ),
    ...reading.literals.filter(({ text, use }) => use !== "message" && !isPlumbing(text) && !isOwnPath(text, use)),
  ];
  return distinct(literals, ({ kind, use, text }) => `${kind}${use}${text}`)
    .sort((a, b) => Number(b.use === "test") - Number(a.use === "test"))
    .slice(0, MAX_CLUES)
    .flatMap((literal) =>
      patternsOf(literal).map((pattern) => ({
        pattern: regexOf(meaningOf(pattern)?.meant ?? pattern),
        samples: samplesFor(pattern),
        tested: literal.use === "test" || pattern.relation !== "contains",
      })),
    )
    .filter(({ samples }) => samples.length > 0)
    .sort((a, b) => Number(b.tested) - Number(a.tested));
}

function patternsOf(literal: Literal): Pattern[] {
  const { text, kind } = literal;
  // What is compared whole may still be only one word of a call.
  const written = patternOf({ ...literal, whole: false });
  if (kind !== "string" || literal.meant) return [written];
  if (LOOKS_LIKE_REGEX.test(text))
    return [{ ...written, relation: "regex" }, ...(text.includes("\\") ? [] : [written])];
  if (text.length > MAX_STRING_LENGTH || text.includes("\n")) return [];
  return text.includes("*") ? [{ ...written, relation: "glob" }, written] : [written];
}

/** For each clue, which of the texts it matches. A user's pattern can take for ever, so one that is slow matches none. */
export function matchClues(clues: readonly Clue[], texts: readonly string[]): boolean[][] {
  const rows: boolean[][] = [];
  const matchRest = () => {
    for (const { pattern } of clues.slice(rows.length)) rows.push(matchEach(pattern, texts));
  };
  for (let slow = 0; rows.length < clues.length; slow++) {
    if (slow >= 4 || !runBounded(matchRest, MATCH_TIMEOUT_MS)) rows.push([]);
  }
  return rows;
}

function matchEach(pattern: string, texts: readonly string[]): boolean[] {
  try {
    const regex = new RegExp(pattern, "im");
    return texts.map((text) => regex.test(text));
  } catch {
    return texts.map(() => false);
  }
}
