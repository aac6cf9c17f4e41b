import { setting } from "../checking/edits.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf } from "../checking/words.ts";

export const timeoutInMilliseconds: Rule<{ timeout: number }> = defineRule({
  title: "The time-out is in milliseconds, but the host counts seconds",
  help: "Claude Code and Codex count seconds, so a hook that hangs holds the agent a thousand times longer than was meant.",
  wrongWhen: "You really mean to give the hook over half an hour.",
  basis: "wiring",
  effect: "none",
  message: ({ timeout }, context) =>
    `${hostOf(context)} counts \`timeout\` in seconds, so ${timeout} is ${Math.round(timeout / 60)} minutes.`,
  fix: ({ timeout }) => `Set \`timeout\` to ${timeout / 1000}.`,
  check({
    host,
    hook: {
      handler: { timeout },
      pointer,
    },
  }) {
    if (host.timeoutUnit !== "seconds" || typeof timeout !== "number" || timeout < 2000 || timeout % 1000 !== 0)
      return undefined;
    return { args: { timeout }, repair: [setting(`${pointer}/timeout`, timeout / 1000)] };
  },
});
