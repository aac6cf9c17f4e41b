import isSafeRegex from "safe-regex2";
import { type Rule, triedMatcher, wiringRule } from "../checking/index.ts";

export const matcherSlow: Rule<{ matcher: string; measured: boolean }> = wiringRule({
  title: "The matcher may backtrack without end",
  help: "Nested repeats can take exponential time (ReDoS), and the host tests the matcher on every call. Unless it was measured, this is a hint from the pattern's shape.",
  wrongWhen:
    "The pattern nests repeats in a way that can't backtrack. A finding that says that it was measured is not wrong in this way.",
  effect: "none",
  message: ({ matcher, measured }) =>
    `The matcher '${matcher}' ${measured ? "backtracked past our time limit on a tool's name" : "nests repeats, and may backtrack for a very long time"} (ReDoS).`,
  fix: "Remove the nested repeat, or list the names.",
  check(subject) {
    const { args, at, state, matcher } = triedMatcher(subject) ?? {};
    if (!args) return undefined;
    const measured = state === "slow";
    const nestsRepeats =
      state === "sound" && matcher?.kind === "regex" && /\)[*+{]/.test(args.matcher) && !isSafeRegex(args.matcher);
    return (measured || nestsRepeats) && { args: { ...args, measured }, at, certain: measured };
  },
});
