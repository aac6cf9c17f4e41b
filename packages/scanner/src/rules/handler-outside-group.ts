import { cost, type HostRule, wiringRule } from "../checking/index.ts";

export const handlerOutsideGroup: HostRule<"handler-outside-group"> = wiringRule({
  title: "A handler stands outside a hooks list",
  help: "An event holds groups, and each group holds a matcher and a `hooks` list of handlers.",
  message: ({ loss }, context) => `An entry has a handler but no \`hooks\` array around it, so ${cost(loss, context)}.`,
  fix: 'Nest it: {"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}.',
});
