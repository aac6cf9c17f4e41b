import { gatedEvent, moveEarlier, type Rule, wiringRule } from "../checking/index.ts";

export const gateTooLate: Rule = wiringRule({
  title: "The gate runs after the call",
  help: "A refusal after the call only reaches the model. That suits a linter, but prevents nothing.",
  wrongWhen:
    "The hook only means to give feedback, and words it like a ban. Canarygate tells the two apart by the hook's message.",
  effect: "dead",
  message: (_, { event }) => `It means to prevent a call, but ${event} fires when the call has already run.`,
  fix: (_, context) => `${moveEarlier(context)}.`,
  check: (subject) => gatedEvent(subject)?.refusal === "feedback" && { args: {} },
});
