import { hostOf, type Rule, triedMatcher, wiringRule } from "../checking/index.ts";

export const matcherMissesUsualModel: Rule<{ tool: string; usual: string }> = wiringRule({
  title: "The matcher takes a tool that the default model doesn't use",
  help: "Some models get a tool under another name. The hook runs with those models, and never with the host's default one.",
  wrongWhen: "You only use a model that has the tool under the matcher's name.",
  effect: "none",
  message: ({ tool, usual }, context) =>
    `The default model of ${hostOf(context)} calls ${usual} in place of ${tool}, and the matcher doesn't take that.`,
  fix: ({ usual }) => `Add |${usual} to the matcher.`,
  check(subject) {
    const { matcher, event, at } = triedMatcher(subject) ?? {};
    const missed = Object.entries(subject.host.toolsOfOtherModels ?? {}).find(
      ([tool, usual]) => event?.hasTool && matcher?.test(tool) && !matcher.test(usual),
    );
    return missed && { args: { tool: missed[0], usual: missed[1] }, at };
  },
});
