import { deviceStream } from "@canarygate/scripts";
import { isGate } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf } from "../checking/words.ts";

export const stdinNotAPipe: Rule = defineRule({
  title: "The hook reads stdin only if it is a pipe",
  help: "This host connects hooks by sockets, so `[ -p /dev/stdin ]` is false, though it is true when the hook is tried by hand.",
  wrongWhen: "The script has another way to get the event, or a wrapper gives it a pipe.",
  basis: "flow",
  effect: "dead",
  message: (_, context) => `\`-p /dev/stdin\` is never true, because ${hostOf(context)} gives hooks sockets.`,
  fix: () => "Test `[ ! -t 0 ]` instead, or always read stdin.",
  check(subject) {
    const at = subject.facts.fileUses.find(
      ({ how, path }) => how === "pipe-test" && deviceStream(path) === "stdin",
    )?.site;
    const applies = at && isGate(subject) && subject.launch?.streams === "sockets";
    return applies ? { args: {}, at, certain: false, experiment: [{ kind: "pipes" }] } : undefined;
  },
});
