import { deviceStream } from "@canarygate/scripts";
import { flowRule, hostOf, type Rule } from "../checking/index.ts";

export const stdinNotAPipe: Rule = flowRule({
  title: "The hook reads stdin only if it is a pipe",
  help: "This host connects hooks by sockets, so `[ -p /dev/stdin ]` is false, though it is true when the hook is tried by hand.",
  wrongWhen: "The script has another way to get the event, or a wrapper gives it a pipe.",
  message: (_, context) => `\`-p /dev/stdin\` is never true, because ${hostOf(context)} gives hooks sockets.`,
  fix: "Test `[ ! -t 0 ]` instead, or always read stdin.",
  checkGate({ facts, launch }) {
    const at = facts.fileUses.find(({ how, path }) => how === "pipe-test" && deviceStream(path) === "stdin")?.site;
    return at && launch?.streams === "sockets" && { args: {}, at, experiment: [{ kind: "pipes" }] };
  },
});
