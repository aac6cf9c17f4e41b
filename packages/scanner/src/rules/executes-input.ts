import { type Rule, runRule } from "../checking/index.ts";

export const executesInput: Rule = runRule({
  title: "The hook runs the text that it is given",
  help: "A harmless tripwire in the call was executed by the hook, before the host had decided on the call. No harmful canary is sent to such a hook.",
  wrongWhen: "You mean the hook to run the command, for example in a container.",
  message: "It runs text from the call as a command, even for a call that is then refused.",
  fix: "Treat the event as data: pass it on stdin or as a quoted argument, never to eval or `sh -c`.",
});
