import { narrow, type Script, textAt, wholeOf } from "@canarygate/scripts";
import { quote, type Syntax, walk } from "@canarygate/shell";
import { insertBefore, replace } from "../checking/edits.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { isParsedWhole, isPlainShell } from "../checking/starts.ts";
import type { TextEdit } from "../model/fault.ts";

const RUN_UNDER_BASH = {
  command: "Run it with `bash -c '…'`, or move it to a script that starts with `#!/usr/bin/env bash`.",
  shebang: "Make `#!/usr/bin/env bash` the script's first line.",
  interpreter: "Start the script with `bash` instead of `sh`.",
};

export const bashOnlySyntax: Rule<{ syntax: string; place: "command" | "shebang" | "interpreter" }> = defineRule({
  title: "Bash syntax is run by sh",
  help: "Here `/bin/sh` is not Bash. It fails on Bash's extensions: `[[` is never true, and `<<<` or an array is a syntax error with exit 2.",
  wrongWhen: "The agent runs on a system whose `/bin/sh` is Bash, such as macOS, and the audit ran on another.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ syntax }) =>
    `\`${syntax}\` is Bash syntax, but this runs under /bin/sh, which is a plain POSIX shell here.`,
  fix: ({ place }) => RUN_UNDER_BASH[place],
  check: ({ facts, files }) =>
    facts.scripts.map((script) => {
      const { unit, how, language, interpreter, namedAt } = script;
      if (language !== "shell" || !isPlainShell(files, interpreter) || /BASH_VERSION|exec (\S*\/)?bash/.test(unit.text))
        return undefined;
      const found: Array<Bashism & { start: number }> = [];
      walk(files.shell(unit.text).script, (node) => {
        const bashism = bashismIn(node, unit.text);
        if (bashism) found.push({ ...bashism, start: node.pos });
      });
      const worst = found.find(({ fatal }) => fatal) ?? found[0];
      if (!worst) return undefined;
      const place = how === "direct" ? "shebang" : how === "command" || !namedAt ? "command" : "interpreter";
      const at = unit.locate({ start: worst.start, end: worst.start });
      return {
        args: { syntax: worst.syntax, place },
        at,
        certain: Boolean(worst.fatal) && isParsedWhole(script),
        mend: underBash(script),
      };
    }),
});

interface Bashism {
  syntax: string;
  /** The shell can't even parse it. */
  fatal?: boolean;
}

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
