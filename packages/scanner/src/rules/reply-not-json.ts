import type { ReplyFaultArguments } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const replyNotJson: Rule<ReplyFaultArguments["reply-not-json"]> = defineRule({
  title: "The reply is not valid JSON",
  help: "Quotes that the shell removed, a raw line break inside a string or a printed Python dict leave text that the host can't parse, and the action goes ahead.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message: (_, context) =>
    `The refusal is not a valid JSON object, so ${hostOf(context)} ignores it. Check its quotes and line breaks.`,
  fix: () => "Build it with jq -n, json.dumps or JSON.stringify, or put a fixed reply in single quotes.",
  check: ignoredReply("reply-not-json"),
});
