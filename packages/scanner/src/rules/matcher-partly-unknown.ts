import { matcherGap, mendMatcher, type Rule, type UnknownNames, unknownNames, wiringRule } from "../checking/index.ts";

export const matcherPartlyUnknown: Rule<UnknownNames> = wiringRule({
  title: "Part of the matcher matches no tool",
  help: "The hook runs for the other names, so the gap is easy to miss.",
  wrongWhen:
    "The name is a tool that was added to the host after this release of canarygate, or you share the matcher between hosts on purpose.",
  effect: "none",
  message: ({ unknown }, context) => `Part of the matcher never matches: ${unknownNames(unknown, context)}`,
  fix: mendMatcher,
  check: (subject) => [matcherGap(subject)].filter((gap) => gap?.extent === "part"),
});
