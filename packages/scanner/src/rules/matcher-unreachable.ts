import { matcherGap, mendMatcher, type Rule, type UnknownNames, unknownNames, wiringRule } from "../checking/index.ts";

export const matcherUnreachable: Rule<UnknownNames> = wiringRule({
  title: "The matcher matches no tool",
  help: "Tool names are case-sensitive and differ between hosts, and the name of an MCP server alone is not a tool. The finding is only a suspicion where the name could be a tool that canarygate doesn't know.",
  wrongWhen: "The name is a tool that was added to the host after this release of canarygate.",
  effect: "dead",
  message: ({ unknown }, context) => `The matcher never matches: ${unknownNames(unknown, context)}`,
  fix: mendMatcher,
  check: (subject) => [matcherGap(subject)].filter((gap) => gap?.extent === "whole"),
});
