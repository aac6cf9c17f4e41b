import { type Rule, runRule, seconds } from "../checking/index.ts";

export const fragileTime: Rule<{ durationMs: number; timeoutMs: number }> = runRule({
  title: "The gate runs close to its time-out",
  help: "The hook took over half of its time-out. On a busy machine it will be cut off, and the call will go ahead.",
  wrongWhen: "The machine was unusually busy during the audit.",
  message: ({ durationMs, timeoutMs }) => `It takes ${seconds(durationMs)} of its timeout of ${seconds(timeoutMs)}.`,
  fix: "Raise `timeout`, or make the hook faster.",
});
