import { basename } from "node:path";
import type { Subject } from "@canarygate/reading";
import { narrow, type Site, wholeOf } from "@canarygate/scripts";
import {
  type Changes,
  fieldOf,
  flowRule,
  fromStdin,
  hostOf,
  isGate,
  type PayloadPart,
  partNamed,
  type Rule,
  readsEvent,
  replace,
  scriptFiles,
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
  fix: fromStdin,
  check(subject) {
    const { hook, facts } = subject;
    const [placeholder = ""] = PLACEHOLDER.exec([hook.command, ...(hook.args ?? [])].join(" ")) ?? [];
    const from = partNamed(placeholder.match(/\w+/g)?.join("_") ?? "");
    if (!from || readsEvent(subject)) return undefined;
    const at = facts.sources[0] && narrow(wholeOf(facts.sources[0]), placeholder);
    const experiment = hook.args ? asArgument(subject, placeholder, from) : inCommand(at, from);
    const args = { placeholder, instead: fieldOf(subject, from) };
    return { args, at, experiment: isGate(subject) ? experiment : [] };
  },
});

function inCommand(at: Site | undefined, from: PayloadPart): Changes {
  const before = at?.source.text[at.start - 1];
  const word = before === '"' ? `$${CARRIER}` : before === "'" ? `'"$${CARRIER}"'` : `"$${CARRIER}"`;
  return [{ kind: "variable", name: CARRIER, from }, replace(at, word)];
}

/** A canary must never be executed, so it is passed only as a whole argument of a script, and never to a flag such as `-c`. */
function asArgument(subject: Subject, placeholder: string, from: PayloadPart): Changes {
  const { program = "", args = [] } = subject.launch ?? {};
  const index = args.indexOf(placeholder);
  const before = [program, ...args.slice(0, index)];
  const followsScript = scriptFiles(subject).some(({ file }) =>
    before.some((word) => basename(word) === basename(file)),
  );
  return index >= 0 && followsScript && !before.at(-1)?.startsWith("-") ? [{ kind: "argument", index, from }] : [];
}
