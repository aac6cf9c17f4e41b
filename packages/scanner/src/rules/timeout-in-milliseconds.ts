import { hostOf, type Rule, setting, wiringRule } from "../checking/index.ts";

export const timeoutInMilliseconds: Rule<{ timeout: number; key: string }> = wiringRule({
  title: "The time-out is in milliseconds, but the host counts seconds",
  help: "Claude Code and Codex count seconds, so a hook that hangs holds the agent a thousand times longer than was meant.",
  wrongWhen: "You really mean to give the hook over half an hour.",
  effect: "none",
  message: ({ timeout, key }, context) =>
    `${hostOf(context)} counts \`${key}\` in seconds, so ${timeout} is ${Math.round(timeout / 60)} minutes.`,
  fix: ({ timeout, key }) => `Set \`${key}\` to ${timeout / 1000}.`,
  check({ host, hook: { handler, pointer } }) {
    const key = host.timeoutKey in handler ? host.timeoutKey : "timeout";
    const timeout = handler[key];
    if (host.timeoutUnit !== "seconds" || typeof timeout !== "number" || timeout < 2000 || timeout % 1000 !== 0)
      return undefined;
    return { args: { timeout, key }, repair: [setting(`${pointer}/${key}`, timeout / 1000)] };
  },
});
