import type { ReplyFaultArguments } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const replyOnWrongStream: Rule<ReplyFaultArguments["reply-on-wrong-stream"]> = defineRule({
  title: "The JSON reply is on stderr",
  help: "The host parses stdout. JSON on stderr is only a message.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message: (_, context) => `The JSON refusal goes to stderr, but ${hostOf(context)} reads its reply from stdout.`,
  fix: () => "Print the JSON on stdout, and nothing else there.",
  check: ignoredReply("reply-on-wrong-stream"),
});
