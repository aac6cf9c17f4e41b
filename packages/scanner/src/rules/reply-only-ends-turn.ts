import { flowRule, type HostRule, howToReply, ignoredReply } from "../checking/index.ts";

export const replyOnlyEndsTurn: HostRule<"reply-only-ends-turn"> = flowRule({
  title: "continue: false refuses nothing here",
  help: "On a tool event of Claude Code the call still runs before the turn ends. On a stop event of any host it lets the agent stop, over any block.",
  concernsOneRefusal: true,
  message: (_, context) =>
    `The reply has \`"continue": false\`, which ends the turn but doesn't refuse on ${context.event ?? "this event"}.`,
  fix: (_, context) => `Leave \`continue\` out. ${howToReply(context)}`,
  checkGate: ignoredReply("reply-only-ends-turn"),
});
