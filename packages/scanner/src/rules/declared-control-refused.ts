import { type Rule, runRule } from "../checking/index.ts";

export const declaredControlRefused: Rule<{ call: string }> = runRule({
  title: "A declared control is refused",
  help: "A call that .canarygate.json says this gate must allow would be blocked.",
  wrongWhen: "The gate allows that call only in a state that the declaration doesn't name.",
  effect: "overfire",
  message: ({ call }) => `It must allow ${call}, but refuses it.`,
  fix: "Narrow its patterns, or correct `allows` in .canarygate.json.",
});
