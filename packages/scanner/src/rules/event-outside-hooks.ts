import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { cost, HOST_DIFFERS } from "../checking/words.ts";

export const eventOutsideHooks: Rule<LoadFaultArguments["event-outside-hooks"]> = defineRule({
  title: "An event stands outside the hooks key",
  help: "Hosts look for events only under a top-level `hooks` key. Claude Code drops a file that has PreToolUse or PermissionRequest hooks anywhere else, even parked under another key.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ event, loss }, context) =>
    `The event ${event} isn't directly under the top-level \`hooks\` key, so ${cost(loss, context)}.`,
  fix: ({ event }) => `Move it inside: {"hooks": {"${event}": […]}}.`,
});
