import { type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const handlerUnsupported: HostRule<"handler-unsupported"> = wiringRule({
  title: "The host doesn't run this type of handler",
  help: "Codex accepts `prompt` and `agent` handlers in its settings, but skips them.",
  message: ({ type }, context) => `${hostOf(context)} skips handlers of type "${type}".`,
  fix: 'Rewrite it as a handler of type "command".',
});
