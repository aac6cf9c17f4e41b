import type { Syntax } from "@canarygate/shell";
import type { Argument } from "../facts/argument.ts";
import { all, any, type Condition, MAYBE, not } from "../facts/branch.ts";
import { watch } from "../facts/data.ts";
import { deviceStream } from "../facts/process.ts";
import type { Site } from "../facts/site.ts";
import { atomsOf, influencedBy, soleText, textsOf, type Value } from "../facts/value.ts";
import { lose, type Shell, setVariable, siteOf } from "./context.ts";
import { expand } from "./words.ts";

const FILE_TEST = /^-[defrswxLh]$/;
/** What only a regex would hold, so that quoting it is a mistake. */
const REGEX_SYNTAX = /\.[*+]|\[\[:|\\[sbdw.]|^\^|\(.*\|.*\)|\w\|\w/;

/** Compares a value with a word as `case` and `[[ == ]]` do. */
export function matchWord(shell: Shell, subject: Value, word: Syntax.Word): Condition {
  const isGlob = word.parts?.some((part) => /Glob|Expansion/.test(part.type)) ?? false;
  const patterns = expand(shell, word, isGlob ? "glob" : "text");
  return compare(shell, subject, isGlob ? "glob" : "equals", patterns, siteOf(shell, word));
}

function compare(shell: Shell, left: Value, relation: "glob" | "equals", right: Value, site: Site): Condition {
  for (const { exits } of atomsOf([...left, ...right], "status")) lose(exits, "tested", site);
  const swaps = relation === "equals" && atomsOf(right, "input").length > 0;
  return shell.reader.test({ subject: swaps ? right : left, relation, patterns: swaps ? left : right, site });
}

function unary(shell: Shell, operator: string, subject: Value, site: Site): Condition {
  if (FILE_TEST.test(operator)) watch(shell.reader, shell.process, subject);
  if (operator === "-p" && deviceStream(soleText(subject) ?? "") === "stdin" && shell.process.stdin.kind === "event")
    shell.reader.facts.slips.push({ kind: "pipe-test", site, ...shell.reader.now() });
  if (operator !== "-n" && operator !== "-z") return MAYBE;
  const present = shell.reader.test({ subject, relation: "present", patterns: [], site });
  return operator === "-n" ? present : not(present);
}

function numeric(left: Value, right: Value, site: Site): Condition {
  for (const { exits } of atomsOf([...left, ...right], "status")) lose(exits, "tested", site);
  return MAYBE;
}

/** `[[ … ]]`. */
export function readTest(shell: Shell, node: Syntax.TestExpression): Condition {
  const site = siteOf(shell, node);
  switch (node.type) {
    case "TestGroup":
      return readTest(shell, node.expression);
    case "TestNot":
      return node.negations.reduce((inner) => not(inner), readTest(shell, node.operand));
    case "TestLogical":
      return (node.operator === "&&" ? all : any)(...node.operands.map((operand) => readTest(shell, operand)));
    case "TestUnary":
      return unary(shell, node.operator, expand(shell, node.operand), site);
    case "TestBinary": {
      const subject = expand(shell, node.left);
      if (node.operator === "=~") return matchRegex(shell, subject, node.right);
      if (!/^[=!]?=$/.test(node.operator)) return numeric(subject, expand(shell, node.right), site);
      const matches = matchWord(shell, subject, node.right);
      return node.operator === "!=" ? not(matches) : matches;
    }
  }
}

function matchRegex(shell: Shell, subject: Value, word: Syntax.Word): Condition {
  const { reader } = shell;
  const site = siteOf(shell, word);
  const patterns = expand(shell, word, "regex");
  setVariable(shell, "BASH_REMATCH", captured(shell, subject, patterns, site));
  const isQuoted = word.parts?.length === 1 && /Quoted$/.test(word.parts[0]?.type ?? "");
  const meant = isQuoted ? textsOf(patterns).map(({ text }) => text.replace(/\\(.)/g, "$1")) : [];
  const pattern = meant.find((text) => REGEX_SYNTAX.test(text));
  if (pattern) {
    reader.facts.slips.push({ kind: "quoted-regex", pattern, site, ...reader.now() });
    return reader.test({ subject, relation: "regex", patterns: meant.map((text) => ({ kind: "text", text })), site });
  }
  const written = word.parts?.map((part) => (part.type === "Literal" ? part.text : "")).join("") ?? word.text;
  const syntax = /(?<!\\)\\[sSdwb]/.exec(written)?.[0] ?? (isQuoted ? undefined : perlSyntax(patterns));
  if (syntax) {
    const text = word.text.replace(/\\([sSdwb])/g, (_, letter: string) => POSIX_CLASSES[letter] ?? "");
    const mend = text === word.text ? undefined : { site, text };
    reader.facts.slips.push({ kind: "foreign-regex", syntax, tool: "[[ =~ ]]", mend, site, ...reader.now() });
    if (mend) return reader.test({ subject, relation: "regex", patterns: [{ kind: "text", text: word.text }], site });
  }
  return reader.test({ subject, relation: "regex", patterns, site });
}

/** A script without jq cuts its field out of the raw event with a regex. */
function captured({ reader }: Shell, subject: Value, patterns: Value, site: Site): Value {
  const key = /^"(command|file_path)"[^(]*\([^(]*$/.exec(soleText(patterns) ?? "")?.[1];
  const [event] = atomsOf(subject, "input");
  if (!key || subject.length > 1 || event?.form !== "json" || event.path.length > 0) return influencedBy([subject]);
  const inexact = { ...site, exact: false };
  return atomsOf([reader.field(event, "tool_input", inexact)], "input").map((input) =>
    reader.field(input, key, inexact),
  );
}

const POSIX_CLASSES: Record<string, string> = { s: "[[:space:]]", S: "[^[:space:]]", d: "[0-9]", w: "[[:alnum:]_]" };

/** The first piece of Perl's syntax in these patterns that POSIX tools don't know. */
export function perlSyntax(patterns: Value): string | undefined {
  return textsOf(patterns)
    .map(({ text }) => /(?<!\\)(\\d|\(\?(?:i\)|[:=!]|<[=!]))/.exec(text)?.[0])
    .find(Boolean);
}

/** `[ … ]` and `test`, without the closing bracket. */
export function readBracketTest(shell: Shell, args: readonly Argument[], site: Site): Condition {
  for (const [word, combine] of [
    ["-o", any],
    ["-a", all],
  ] as const) {
    const at = args.findIndex(({ text }, index) => index > 0 && text === word);
    if (at > 0)
      return combine(readBracketTest(shell, args.slice(0, at), site), readBracketTest(shell, args.slice(at + 1), site));
  }
  const [first, second, third] = args;
  if (!first) return MAYBE;
  if (first.text === "!" && second) return not(readBracketTest(shell, args.slice(1), site));
  if (!second) return unary(shell, "-n", first.value, site);
  if (!third) return unary(shell, first.text, second.value, site);
  if (!/^[=!]?=$/.test(second.text)) return numeric(first.value, third.value, site);
  const equal = compare(shell, first.value, "equals", third.value, third.site);
  return second.text === "!=" ? not(equal) : equal;
}
