import { narrow, textAt, wholeOf } from "@canarygate/scripts";
import {
  flowRule,
  fromStdin,
  hostOf,
  isGate,
  partNamed,
  type Rule,
  readsEvent,
  replace,
  whereIs,
} from "../checking/index.ts";

const PLACEHOLDER =
  /\$?\{\{\s*[\w.]+\s*\}\}|\$?\{(tool|event|input|hook)\w*\.[\w.]+\}|(?<!\$)\{(file(?:_path)?|command|prompt)\}/;
const CARRIER = "CANARYGATE_PLACEHOLDER";

export const placeholderNeverFilled: Rule<{ placeholder: string; instead?: string }> = flowRule({
  title: "The command holds a template",
  help: "Hosts send the event as JSON on stdin, and put no part of it into the command.",
  wrongWhen: "The program that the command starts fills in the template itself.",
  message: ({ placeholder }, context) =>
    `${hostOf(context)} never fills in the placeholder \`${placeholder}\`, so the hook gets that very text as its argument.`,
  fix: ({ instead }) => fromStdin(instead),
  check(subject) {
    const [command] = subject.facts.sources;
    const at = command && narrow(wholeOf(command), PLACEHOLDER);
    const from = at && partNamed(textAt(at).match(/\w+/g)?.join("_") ?? "");
    if (!at || !from || readsEvent(subject)) return undefined;
    const before = command.text[at.start - 1];
    const word = before === '"' ? `$${CARRIER}` : before === "'" ? `'"$${CARRIER}"'` : `"$${CARRIER}"`;
    const experiment = isGate(subject) ? [{ kind: "variable", name: CARRIER, from } as const, replace(at, word)] : [];
    return { args: { placeholder: textAt(at), instead: whereIs(subject, from)?.path.join(".") }, at, experiment };
  },
});
