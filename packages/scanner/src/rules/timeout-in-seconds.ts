import { hostOf, type Rule, setting, wiringRule } from "../checking/index.ts";

/** No shell reliably starts and reads its input in this time. */
const HOPELESS_MS = 10;
/** The longest that people write in seconds. */
const MOST_SECONDS = 600;

export const timeoutInSeconds: Rule<{ timeout: number }> = wiringRule({
  title: "The time-out is in seconds, but the host counts milliseconds",
  help: "Gemini CLI counts milliseconds. It stops the hook at the limit and lets the action go ahead. Above 10 ms this is only a suspicion, as a quick script may finish in time.",
  wrongWhen: "The hook really finishes within that many milliseconds.",
  effect: "dead",
  message: ({ timeout }, context) =>
    `${hostOf(context)} counts \`timeout\` in milliseconds, so it stops the hook after ${timeout} ms and goes ahead.`,
  fix: ({ timeout }) => (timeout > 0 ? `Set \`timeout\` to ${timeout * 1000}.` : "Remove `timeout`."),
  check({ host, hook }) {
    const { timeout } = hook.handler;
    if (host.timeoutUnit === "seconds" || typeof timeout !== "number" || timeout > MOST_SECONDS) return undefined;
    const repair = [timeout > 0 && setting(`${hook.pointer}/timeout`, timeout * 1000)];
    return { args: { timeout }, certain: timeout <= HOPELESS_MS, repair };
  },
});
