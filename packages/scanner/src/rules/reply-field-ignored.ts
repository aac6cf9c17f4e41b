import { flowRule, type HostRule, hostOf, howToReply, ignoredReply } from "../checking/index.ts";

export const replyFieldIgnored: HostRule<"reply-field-ignored"> = flowRule({
  title: "The refusal is in a field that the host ignores",
  help: "Each host and event has its own fields for a refusal. Invented ones, another host's, and right ones at the wrong level are ignored.",
  concernsOneRefusal: true,
  message({ field, value }, context) {
    const place = field.includes(".") ? "" : "top-level ";
    return `The reply refuses with ${place}\`${field}\`: ${value}, which ${hostOf(context)} ignores on ${context.event ?? "this event"}.`;
  },
  fix: (_, context) => howToReply(context),
  checkGate: ignoredReply("reply-field-ignored"),
});
