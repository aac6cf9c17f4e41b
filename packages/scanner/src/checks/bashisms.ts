import { narrow, type Script, textAt, wholeOf } from "@canarygate/scripts";
import { quote, type Syntax, walk } from "@canarygate/shell";
import type { TextEdit } from "../model/fault.ts";
import { type Check, fault, insertBefore, replace } from "./fault.ts";

interface Bashism {
  syntax: string;
  /** The shell can't even parse it. */
  fatal?: boolean;
}

/** Bash's extensions in a program that a plain POSIX shell runs. */
export const checkBashisms: Check = (subject) =>
  subject.facts.scripts.flatMap((script) => {
    const { unit, how, language, interpreter, namedAt, branch } = script;
    if (
      language !== "shell" ||
      !subject.files.isPlainShell(interpreter) ||
      /BASH_VERSION|exec (\S*\/)?bash/.test(unit.text)
    )
      return [];
    const found: Array<Bashism & { start: number }> = [];
    walk(subject.files.shell(unit.text).script, (node) => {
      const bashism = bashismIn(node, unit.text);
      if (bashism) found.push({ ...bashism, start: node.pos });
    });
    const worst = found.find(({ fatal }) => fatal) ?? found[0];
    if (!worst) return [];
    const place =
      how === "command" || (how !== "direct" && !namedAt) ? "command" : how === "direct" ? "shebang" : "interpreter";
    const certain =
      Boolean(worst.fatal) && branch.parent === undefined && how === "command" && !unit.text.includes("\n");
    const site = unit.locate({ start: worst.start, end: worst.start });
    return fault(
      subject,
      "bash-only-syntax",
      { syntax: worst.syntax, place },
      { site, certain, mend: underBash(script) },
    );
  });

function underBash({ unit, how, namedAt }: Script): Array<TextEdit | undefined> {
  const start = unit.locate({ start: 0, end: 0 });
  if (how === "direct")
    return [
      namedAt
        ? replace(narrow(wholeOf(start.source), /^#!\s*\S*(env\s+)?(da)?sh\b/), "#!/usr/bin/env bash")
        : replace(start, "#!/usr/bin/env bash\n"),
    ];
  if (how !== "command") return [replace(namedAt, "bash")];
  // Small edits, so that other repairs of the same command can stand beside them.
  const whole = wholeOf(start.source);
  const quotes = [...textAt(whole).matchAll(/'/g)].map(({ index }) =>
    replace({ ...whole, start: index, end: index + 1 }, quote("'").slice(1, -1)),
  );
  return [insertBefore(whole, "bash -c '"), ...quotes, replace({ ...whole, start: whole.end }, "'")];
}

function bashismIn(node: Syntax.SyntaxNode, text: string): Bashism | undefined {
  switch (node.type) {
    case "TestCommand":
      return { syntax: "[[" };
    case "HereString":
      return { syntax: "<<<", fatal: true };
    case "ArrayValue":
      return { syntax: "name=(…)", fatal: true };
    case "ProcessSubstitution":
      return { syntax: `${node.operator}(…)`, fatal: true };
    case "ArithmeticCommand":
    case "ArithmeticFor":
      return { syntax: "((…))" };
    case "Function":
      return text.startsWith("function ", node.pos) ? { syntax: "function" } : undefined;
    case "Redirect":
      return node.operator.startsWith("&") ? { syntax: node.operator } : undefined;
    case "ParameterExpansion":
      return node.index || /Replace|Slice|CaseModification/.test(node.operation?.type ?? "")
        ? { syntax: node.text }
        : undefined;
    case "Command": {
      const name = node.name?.value ?? "";
      const has = (word: string) => node.args.some((arg) => arg.text === word);
      if (/^(source|declare|mapfile|readarray|shopt)$/.test(name)) return { syntax: name };
      if (name === "set" && has("pipefail")) return { syntax: "set -o pipefail" };
      return (name === "[" || name === "test") && has("==") ? { syntax: "[ … == … ]" } : undefined;
    }
    default:
      return undefined;
  }
}
