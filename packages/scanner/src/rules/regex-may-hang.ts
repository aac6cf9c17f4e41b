import { runBounded } from "@canarygate/files";
import { textsOf } from "@canarygate/scripts";
import isSafeRegex from "safe-regex2";
import { flowRule, type Rule } from "../checking/index.ts";

const BACKTRACKING_TOOLS = /^(python|javascript|jq|grep -P)$/;
/** A group, with at most one level of groups inside it, that is repeated without limit. */
const REPEATED_GROUP = /(?<!\\)\((?:[^()\\]|\\.|\((?:[^()\\]|\\.)*\))*\)(?:[*+]|\{\d+,\})/g;
/** A sound regex takes microseconds on these texts, and an exponential one takes years. */
const LIMIT_MS = 100;

export const regexMayHang: Rule<{ pattern: string; repeated: string }> = flowRule({
  title: "A regex can take so long that the gate times out",
  help: "A repeat inside a repeat can take exponential time on a text that almost matches (ReDoS). The host stops the hook at its time-out, and lets the call go ahead. The finding is given only once the slow part has been seen to run past a time limit.",
  wrongWhen: "The start of the regex, or an earlier test, keeps such a text from getting as far as the slow part.",
  effect: "none",
  message: ({ pattern, repeated }) =>
    `The regex \`${pattern}\` backtracks for a very long time on a text that repeats ${JSON.stringify(repeated)} and then doesn't match (ReDoS).`,
  fix: "Rewrite the repeated group so that it can match a text in only one way.",
  checkGate({ facts }) {
    const tests = facts.tests.filter(
      ({ relation, tool = "" }) => relation === "regex" && BACKTRACKING_TOOLS.test(tool),
    );
    const patterns = new Map(
      tests.flatMap((test) => textsOf(test.patterns).map(({ text, site }) => [text, site ?? test.site])),
    );
    // The shape of a regex is only a hint, and most regexes with this shape are quick.
    const suspects = [...patterns].filter(([text]) => /\)[*+{]/.test(text) && !isSafeRegex(text, { limit: Infinity }));
    // Confirming one takes a noticeable time, so only the first is reported.
    for (const [pattern, at] of suspects) {
      const repeated = slowText(pattern);
      if (repeated !== undefined) return { args: { pattern, repeated }, at };
    }
    return undefined;
  },
});

/** A piece that, when it is repeated, makes the regex run past the limit from one of its repeated groups on. */
function slowText(pattern: string): string | undefined {
  for (const { 0: group, index } of pattern.matchAll(REPEATED_GROUP)) {
    const regex = compile(`^${pattern.slice(index)}`);
    const pieces = new Set(["a", " ", "0", "a ", "/a", "-a ", ...(group.match(/(?<!\\)[\w/-]/g) ?? [])]);
    const slow =
      regex && [...pieces].find((piece) => !runBounded(() => regex.test(`${piece.repeat(48)}\0!`), LIMIT_MS));
    if (slow !== undefined) return slow;
  }
  return undefined;
}

function compile(source: string): RegExp | undefined {
  try {
    return new RegExp(source);
  } catch {
    return undefined;
  }
}
