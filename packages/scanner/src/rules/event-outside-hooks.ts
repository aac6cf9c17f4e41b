import { cost, type HostRule, wiringRule } from "../checking/index.ts";

export const eventOutsideHooks: HostRule<"event-outside-hooks"> = wiringRule({
  title: "An event stands outside the hooks key",
  help: "Hosts look for events only under a top-level `hooks` key. Claude Code drops a file that has PreToolUse or PermissionRequest hooks anywhere else, even parked under another key.",
  message: ({ event, loss }, context) =>
    `The event ${event} isn't directly under the top-level \`hooks\` key, so ${cost(loss, context)}.`,
  fix: ({ event }) => `Move it inside: {"hooks": {"${event}": […]}}.`,
});
