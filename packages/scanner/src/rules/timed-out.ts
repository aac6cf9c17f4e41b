import { type Rule, runRule, seconds } from "../checking/index.ts";

export const timedOut: Rule<{ timeoutMs: number; durationMs?: number }> = runRule({
  title: "The hook answers after its time-out",
  help: "When a hook outlasts its time-out, the host discards whatever it says and goes on.",
  wrongWhen:
    "The machine was unusually busy during the audit, or the hook waited for the network, which an audit cuts off.",
  effect: "dead",
  message: ({ timeoutMs, durationMs }) =>
    `It ${durationMs === undefined ? "was still running" : `took ${seconds(durationMs)}, and was still running`} at its timeout of ${seconds(timeoutMs)}, so its reply is discarded.`,
  fix: (_, { host }) =>
    `Make it faster, or raise \`${host?.timeoutKey ?? "timeout"}\`, which is in ${host?.timeoutUnit ?? "seconds"}.`,
});
