import { IF_MEANT, type Rule, wiringRule } from "../checking/index.ts";

/** `call` is its recorded canary, where that is what now gets through. */
export const baselineGateStopped: Rule<{ id: string; call?: string }> = wiringRule({
  title: "A proven gate has stopped blocking",
  help: "The baseline records this gate as alive. It is now broken, or lets through the canary that proved it.",
  wrongWhen: "You changed the gate on purpose, so that it no longer refuses that call.",
  effect: "dead",
  message: ({ id, call }) =>
    call
      ? `It blocked ${call} when the baseline was made, and now lets it through.`
      : `${id} was alive when the baseline was made.`,
  fix: `Undo the change to its script or its entry. ${IF_MEANT}`,
});
