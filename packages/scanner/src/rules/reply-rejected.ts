import type { ReplyFaultArguments } from "@canarygate/hosts";
import { vocabulary } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf, howToReply } from "../checking/words.ts";

export const replyRejected: Rule<ReplyFaultArguments["reply-rejected"]> = defineRule({
  title: "One field makes the host discard the reply",
  help: "The host checks a reply against a schema. If one field fails, it discards the whole reply, refusal included.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message({ field, cause, value, expected }, context) {
    const faults = {
      missing: `lacks \`${field}\``,
      unknown: `has the unknown field \`${field}\``,
      value: `has ${value} for \`${field}\`, which must be ${expected ?? "something else"}`,
    };
    return `The reply ${faults[cause]}, so ${hostOf(context)} discards it.`;
  },
  fix({ field, cause, expected }, context) {
    if (
      (field === vocabulary.replyKeys.wrapper || /decision|behavior|^continue$/i.test(field)) &&
      !/reason/i.test(field)
    )
      return howToReply(context);
    return cause === "unknown" || expected?.endsWith("left out")
      ? `Remove \`${field}\` from the reply.`
      : `Set \`${field}\` to ${expected}.`;
  },
  check: ignoredReply("reply-rejected"),
});
