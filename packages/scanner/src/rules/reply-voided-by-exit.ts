import type { ReplyFaultArguments } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const replyVoidedByExit: Rule<ReplyFaultArguments["reply-voided-by-exit"]> = defineRule({
  title: "The exit code makes the host discard the JSON reply",
  help: "Codex reads JSON only from a hook that exits 0.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message: ({ exitCode }, context) =>
    `It prints a JSON refusal but exits ${exitCode}, and ${hostOf(context)} reads JSON only on exit 0.`,
  fix: () => "Exit 0 after printing the JSON.",
  check: ignoredReply("reply-voided-by-exit"),
});
