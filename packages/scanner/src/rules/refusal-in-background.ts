import type { ReplyFaultArguments } from "@canarygate/hosts";
import { gatedEvent } from "../checking/names.ts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf } from "../checking/words.ts";

export const refusalInBackground: Rule<ReplyFaultArguments["refusal-in-background"]> = defineRule({
  title: "The gate runs in the background",
  help: "The host doesn't wait for an async hook, so the action has gone ahead by the time that it refuses.",
  wrongWhen: "The hook only means to report, and uses a refusal's exit code for that.",
  basis: "wiring",
  effect: "dead",
  message: ({ cause }, context) =>
    `With ${cause}, it runs in the background, and ${hostOf(context)} doesn't wait for its refusal.`,
  fix: ({ cause }) => `Remove ${cause}.`,
  check(subject) {
    const { background, wakes } = subject.hook;
    const cause = wakes ? '"asyncRewake": true' : '"async": true';
    return background && gatedEvent(subject)?.refusal === "prevents"
      ? { args: { cause } }
      : ignoredReply("refusal-in-background")(subject);
  },
});
