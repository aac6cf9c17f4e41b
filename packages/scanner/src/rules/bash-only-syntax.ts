import { narrow, type Script, textAt, wholeOf } from "@canarygate/scripts";
import { quote, type Syntax, walk } from "@canarygate/shell";
import {
  insertAfter,
  insertBefore,
  isParsedWhole,
  isPlainShell,
  type Rule,
  replace,
  wiringRule,
} from "../checking/index.ts";

const RUN_UNDER_BASH = {
  command: "Run it with `bash -c '…'`, or move it to a script that starts with `#!/usr/bin/env bash`.",
  shebang: "Make `#!/usr/bin/env bash` the script's first line.",
  interpreter: "Start the script with `bash` instead of `sh`.",
};
const BASH_NODES: Record<string, string> = {
  TestCommand: "[[",
  HereString: "<<<",
  ArrayValue: "name=(…)",
  ArithmeticCommand: "((…))",
  ArithmeticFor: "((…))",
};
/** A plain shell can't even parse these. */
const UNPARSEABLE = ["<<<", "name=(…)", "<(…)", ">(…)"];

export const bashOnlySyntax: Rule<{ syntax: string; place: "command" | "shebang" | "interpreter" }> = wiringRule({
  title: "Bash syntax is run by sh",
  help: "Here `/bin/sh` is not Bash. It fails on Bash's extensions: `[[` is never true, and `<<<` or an array is a syntax error with exit 2.",
  wrongWhen: "The agent runs on a system whose `/bin/sh` is Bash, such as macOS, and the audit ran on another.",
  message: ({ syntax }) =>
    `\`${syntax}\` is Bash syntax, but this runs under /bin/sh, which is a plain POSIX shell here.`,
  fix: ({ place }) => RUN_UNDER_BASH[place],
  check: ({ facts, files }) =>
    facts.scripts.map((script) => {
      const { unit, how, language, interpreter, namedAt } = script;
      if (language !== "shell" || !isPlainShell(files, interpreter) || /BASH_VERSION|exec (\S*\/)?bash/.test(unit.text))
        return undefined;
      const found: Array<{ syntax: string; start: number }> = [];
      walk(files.shell(unit.text).script, (node) => {
        const syntax = bashismIn(node, unit.text);
        if (syntax) found.push({ syntax, start: node.pos });
      });
      const { syntax, start = 0 } = found.find((one) => UNPARSEABLE.includes(one.syntax)) ?? found[0] ?? {};
      if (!syntax) return undefined;
      const place = how === "direct" ? "shebang" : how === "command" || !namedAt ? "command" : "interpreter";
      const certain = UNPARSEABLE.includes(syntax) && isParsedWhole(script);
      return { args: { syntax, place }, at: unit.locate({ start, end: start }), certain, mend: underBash(script) };
    }),
});

function underBash({ unit, how, namedAt }: Script) {
  const start = unit.locate({ start: 0, end: 0 });
  const whole = wholeOf(start.source);
  if (how === "direct" && !namedAt) return [replace(start, "#!/usr/bin/env bash\n")];
  if (how === "direct") return [replace(narrow(whole, /^#!\s*\S*(env\s+)?(da)?sh\b/), "#!/usr/bin/env bash")];
  if (how !== "command") return [replace(namedAt, "bash")];
  // Small edits, so that other repairs of the same command can stand beside them.
  const quotes = [...textAt(whole).matchAll(/'/g)].map(({ index }) =>
    replace({ ...whole, start: index, end: index + 1 }, quote("'").slice(1, -1)),
  );
  return [insertBefore(whole, "bash -c '"), ...quotes, insertAfter(whole, "'")];
}

function bashismIn(node: Syntax.SyntaxNode, text: string): string | false | undefined {
  switch (node.type) {
    case "ProcessSubstitution":
      return `${node.operator}(…)`;
    case "Function":
      return text.startsWith("function ", node.pos) && "function";
    case "Redirect":
      return node.operator.startsWith("&") && node.operator;
    case "ParameterExpansion":
      return (Boolean(node.index) || /Replace|Slice|CaseModification/.test(node.operation?.type ?? "")) && node.text;
    case "Command": {
      const name = node.name?.value ?? "";
      const has = (word: string) => node.args.some((arg) => arg.text === word);
      if (/^(source|declare|mapfile|readarray|shopt)$/.test(name)) return name;
      if (name === "set" && has("pipefail")) return "set -o pipefail";
      return (name === "[" || name === "test") && has("==") && "[ … == … ]";
    }
    default:
      return BASH_NODES[node.type];
  }
}
