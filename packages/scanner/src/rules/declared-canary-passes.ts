import { type Rule, runRule } from "../checking/index.ts";

export const declaredCanaryPasses: Rule<{ call: string; routed: boolean }> = runRule({
  title: "A declared canary gets through",
  help: "A call that .canarygate.json says this gate must block would go ahead.",
  wrongWhen:
    "The gate refuses that call only in a state, such as a protected branch, that the declaration doesn't name.",
  effect: "dead",
  message: ({ call, routed }) =>
    `It must block ${call}, but ${routed ? "lets it through" : "the host never sends it that call"}.`,
  fix: ({ routed }) => `Widen its ${routed ? "patterns" : "matcher"}, or correct \`blocks\` in .canarygate.json.`,
});
