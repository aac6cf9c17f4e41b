import { gatedEvent, wiredEvent } from "../checking/names.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf, moveEarlier } from "../checking/words.ts";

export const eventCannotBlock: Rule = defineRule({
  title: "The gate is on an event that can't block",
  help: "Some events only tell the hook that something has happened. The host goes on whatever the hook replies.",
  wrongWhen: "The hook only means to show a message, and words it like a refusal.",
  basis: "wiring",
  effect: "dead",
  message: (_, context) => `It means to refuse, but ${hostOf(context)} can't be blocked on ${context.event}.`,
  fix: (_, context) => `${moveEarlier(context)}, or to another event that can block.`,
  check(subject) {
    if (wiredEvent(subject)?.refusal !== "ignored") return undefined;
    if (gatedEvent(subject)) return { args: {} };
    // A verdict is all that a model's handler gives, but its prompt isn't read.
    return subject.hook.type === "prompt" || subject.hook.type === "agent" ? { args: {}, certain: false } : undefined;
  },
});
