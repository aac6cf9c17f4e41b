import { gatedEvent, hostOf, moveEarlier, type Rule, wiredEvent, wiringRule } from "../checking/index.ts";

export const eventCannotBlock: Rule = wiringRule({
  title: "The gate is on an event that can't block",
  help: "Some events only tell the hook that something has happened. The host goes on whatever the hook replies.",
  wrongWhen: "The hook only means to show a message, and words it like a refusal.",
  effect: "dead",
  message: (_, context) => `It means to refuse, but ${hostOf(context)} can't be blocked on ${context.event}.`,
  fix: (_, context) => `${moveEarlier(context)}, or to another event that can block.`,
  check(subject) {
    const certain = gatedEvent(subject) !== undefined;
    // A verdict is all that a model's handler gives, but its prompt isn't read.
    const asksModel = subject.hook.type === "prompt" || subject.hook.type === "agent";
    return wiredEvent(subject)?.refusal === "ignored" && (certain || asksModel) && { args: {}, certain };
  },
});
