import type { ReplyFaultArguments } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const replyNeedsReason: Rule<ReplyFaultArguments["reply-needs-reason"]> = defineRule({
  title: "The refusal has no reason",
  help: "Codex and Gemini CLI honour a blocking exit code only if it comes with text. Codex also needs a reason in a JSON refusal.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message: ({ where }, context) =>
    where === "stderr"
      ? `It exits 2 with no reason on stderr, which ${hostOf(context)} doesn't count as a refusal.`
      : `The refusal has no \`${where}\`, without which ${hostOf(context)} ignores it.`,
  fix: ({ where }) =>
    where === "stderr" ? "Print the reason on stderr (>&2) before exit 2." : `Give the reason in \`${where}\`.`,
  check: ignoredReply("reply-needs-reason"),
});
