import type { ReplyFaultArguments } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf, howToReply } from "../checking/words.ts";

export const replyFieldIgnored: Rule<ReplyFaultArguments["reply-field-ignored"]> = defineRule({
  title: "The refusal is in a field that the host ignores",
  help: "Each host and event has its own fields for a refusal. Invented ones, another host's, and right ones at the wrong level are ignored.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message({ field, value }, context) {
    const place = field.includes(".") ? "" : "top-level ";
    return `The reply refuses with ${place}\`${field}\`: ${value}, which ${hostOf(context)} ignores on ${context.event ?? "this event"}.`;
  },
  fix: (_, context) => howToReply(context),
  check: ignoredReply("reply-field-ignored"),
});
