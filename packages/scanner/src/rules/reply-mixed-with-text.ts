import type { ReplyFaultArguments } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const replyMixedWithText: Rule<ReplyFaultArguments["reply-mixed-with-text"]> = defineRule({
  title: "Other output is printed beside the JSON reply",
  help: "A reply counts only if all of stdout is one JSON object. A banner, a tool's output or a second object makes the host read it as plain text.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message: (_, context) => `The refusal shares stdout with other text, so ${hostOf(context)} doesn't read it as JSON.`,
  fix: () => "Print one JSON object and nothing else on stdout. Send all other output to stderr (>&2).",
  check: ignoredReply("reply-mixed-with-text"),
});
