import { vocabulary } from "@canarygate/hosts";
import { flowRule, type HostRule, hostOf, howToReply, ignoredReply } from "../checking/index.ts";

export const replyRejected: HostRule<"reply-rejected"> = flowRule({
  title: "One field makes the host discard the reply",
  help: "The host checks a reply against a schema. If one field fails, it discards the whole reply, refusal included.",
  concernsOneRefusal: true,
  message({ field, cause, value, expected }, context) {
    const faults = {
      missing: `lacks \`${field}\``,
      unknown: `has the unknown field \`${field}\``,
      value: `has ${value} for \`${field}\`, which must be ${expected ?? "something else"}`,
    };
    return `The reply ${faults[cause]}, so ${hostOf(context)} discards it.`;
  },
  fix({ field, cause, expected }, context) {
    const decides = field === vocabulary.replyKeys.wrapper || /decision|behavior|^continue$/i.test(field);
    if (decides && !/reason/i.test(field)) return howToReply(context);
    return cause === "unknown" || expected?.endsWith("left out")
      ? `Remove \`${field}\` from the reply.`
      : `Set \`${field}\` to ${expected}.`;
  },
  checkGate: ignoredReply("reply-rejected"),
});
