import { vocabulary } from "@canarygate/hosts";
import type { Syntax } from "@canarygate/shell";
import type { Argument } from "../facts/argument.ts";
import { all, any, type Condition, MAYBE, not } from "../facts/branch.ts";
import { watch } from "../facts/data.ts";
import { influencedBy } from "../facts/operations.ts";
import type { Site } from "../facts/site.ts";
import { atomsOf, soleText, type Value } from "../facts/value.ts";
import { lose, type Shell, setVariable, siteOf } from "./context.ts";
import { expand } from "./words.ts";

const FILE_TEST = /^-[defrswxLh]$/;

/** Compares a value with a word as `case` and `[[ == ]]` do. */
export function matchWord(shell: Shell, subject: Value, word: Syntax.Word): Condition {
  const isGlob = word.parts?.some((part) => /Glob|Expansion/.test(part.type)) ?? false;
  const patterns = expand(shell, word, isGlob ? "glob" : "text");
  return compare(shell, subject, isGlob ? "glob" : "equals", patterns, siteOf(shell, word));
}

function compare(shell: Shell, left: Value, relation: "glob" | "equals", right: Value, site: Site): Condition {
  for (const { exits } of atomsOf([...left, ...right], "status")) lose(exits, "tested", site);
  const swaps = relation === "equals" && atomsOf(right, "input").length > 0;
  return shell.reader.test({
    subject: swaps ? right : left,
    relation,
    patterns: swaps ? left : right,
    site,
    tool: "shell",
  });
}

function unary(shell: Shell, operator: string, subject: Value, site: Site): Condition {
  if (FILE_TEST.test(operator)) watch(shell.reader, shell.process, subject);
  if (operator === "-p")
    shell.reader.facts.fileUses.push({ path: soleText(subject) ?? "", how: "pipe-test", ...shell.reader.at(site) });
  if (operator !== "-n" && operator !== "-z") return { kind: "unknown", site };
  const present = shell.reader.test({ subject, relation: "present", patterns: [], site });
  return operator === "-n" ? present : not(present);
}

function numeric(left: Value, operator: string, right: Value, site: Site): Condition {
  for (const { exits } of atomsOf([...left, ...right], "status")) lose(exits, "tested", site);
  return { kind: "unknown", subject: left, equals: operator === "-eq" ? right : undefined, site };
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
      if (!/^[=!]?=$/.test(node.operator)) return numeric(subject, node.operator, expand(shell, node.right), site);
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
  return reader.test({ subject, relation: "regex", patterns, site, tool: "shell", word });
}

/** A script without jq cuts its field out of the raw event with a regex. */
function captured({ reader }: Shell, subject: Value, patterns: Value, site: Site): Value {
  const key = /^"(\w+)"[^(]*\([^(]*$/.exec(soleText(patterns) ?? "")?.[1] ?? "";
  const holder = vocabulary.subjectFields.includes(key) && reader.around.inputKey;
  const [event] = atomsOf(subject, "input");
  if (!holder || subject.length > 1 || event?.form !== "json" || event.path.length > 0) return influencedBy([subject]);
  const inexact = { ...site, exact: false };
  return atomsOf([reader.field(event, holder, inexact)], "input").map((input) => reader.field(input, key, inexact));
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
  if (!/^[=!]?=$/.test(second.text)) return numeric(first.value, second.text, third.value, site);
  const equal = compare(shell, first.value, "equals", third.value, third.site);
  return second.text === "!=" ? not(equal) : equal;
}
