import type { ReplyFaultArguments } from "@canarygate/hosts";
import { ignoredReply } from "../checking/replies.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, howToReply } from "../checking/words.ts";

export const replyOnlyEndsTurn: Rule<ReplyFaultArguments["reply-only-ends-turn"]> = defineRule({
  title: "continue: false refuses nothing here",
  help: "On a tool event of Claude Code the call still runs before the turn ends. On a stop event of any host it lets the agent stop, over any block.",
  wrongWhen: HOST_DIFFERS,
  basis: "flow",
  effect: "dead",
  message: (_, context) =>
    `The reply has \`"continue": false\`, which ends the turn but doesn't refuse on ${context.event ?? "this event"}.`,
  fix: (_, context) => `Leave \`continue\` out. ${howToReply(context)}`,
  check: ignoredReply("reply-only-ends-turn"),
});
