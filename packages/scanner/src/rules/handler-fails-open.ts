import { type Rule, wiredEvent, wiringRule } from "../checking/index.ts";

export const handlerFailsOpen: Rule<{ type: string }> = wiringRule({
  title: "The gate is open while its server is down",
  help: "If an http or MCP handler can't be reached, or answers with an error, the action goes ahead.",
  wrongWhen: "The handler only logs, so nothing is lost when its server is down.",
  effect: "none",
  message: ({ type }) =>
    `If the server of this ${type} handler is down or answers with an error, the action goes ahead.`,
  fix: "If it is a gate, make it fail closed: with `onFailure` where the host has that, or from a command that refuses on an error.",
  check(subject) {
    const { hook, host } = subject;
    const role = wiredEvent(subject)?.role;
    const usesServer = hook.type === "http" || hook.type === "mcp_tool";
    if (!usesServer || !hook.loaded || (role !== "before-tool" && role !== "prompt")) return undefined;
    const unanswered = host.readReply(hook, { exitCode: null, stdout: "", stderr: "", timedOut: true });
    return unanswered.outcome === "allow" && { args: { type: hook.type } };
  },
});
