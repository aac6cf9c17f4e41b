import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { soup } from "../../../test/support/soup.ts";
import { parseJavaScript } from "../src/index.ts";
import { parseProgram } from "../src/parse.ts";
import type { Dialect, Expression } from "../src/tree.ts";

function expressionOf(text: string, dialect: Dialect): Expression {
  const [statement] = parseProgram(`x = ${text}`, dialect).body ?? [];
  if (statement?.type !== "expression" || statement.value.type !== "assign") throw new Error(`${text} was not parsed.`);
  return statement.value.value;
}

function show(node: Expression | string): string {
  if (typeof node === "string") return node;
  if (node.type === "binary") return `(${show(node.left)} ${node.operator} ${show(node.right)})`;
  if (node.type === "not") return `!${show(node.operand)}`;
  if (node.type === "string") return node.pieces.map(show).join("");
  return node.type === "name" ? `<${node.name}>` : node.type;
}

describe.each<Dialect>(["python", "javascript"])("%s", (dialect) => {
  test("any text gives a tree or a syntax error", () => {
    const property = fc.property(fc.oneof(soup, fc.string({ unit: "binary" })), (text) => {
      const { body, fault } = parseProgram(text, dialect);
      return body !== undefined || fault !== undefined;
    });
    fc.assert(property, { seed: 1, numRuns: runs(400) });
  });

  test("a JSON string reads as its value", () => {
    const property = fc.property(
      fc.string({ unit: "binary" }),
      (value) => show(expressionOf(JSON.stringify(value), dialect)) === value,
    );
    fc.assert(property, { seed: 1, numRuns: runs(300) });
  });

  test("deep nesting is given up on, and nothing is thrown", () => {
    expect(() => parseProgram(`x = ${"[".repeat(20_000)}${"]".repeat(20_000)}`, dialect)).not.toThrow();
  });
});

test.each<[Dialect, string, string]>([
  ["python", 'r"\\d" "\\d\\n"', "\\d\\d\n"],
  ["python", 'f"{{a}}{b}{c!r:>3}"', "{a}<b>computed"],
  ["python", "not a and b", "(!<a> && <b>)"],
  ["python", "a and not b or not c in d", "((<a> && !<b>) || !(<c> in <d>))"],
  ["python", "a not in b", "(<a> !in <b>)"],
  ["javascript", "`a${b}\\n`", "a<b>\n"],
  ["javascript", "String.raw`\\s${b}`", "\\s<b>"],
  ["javascript", "(a as string) !== b!", "(<a> != <b>)"],
])("in %s, %s is read as %j", (dialect, text, expected) => expect(show(expressionOf(text, dialect))).toBe(expected));

test.each<[Dialect, string, boolean]>([
  ["python", "if x\n    pass\n", true],
  ["python", "with (open(a) as b, open(c) as d):\n    pass\n", false],
  ["python", "def f():\n    yield\n", false],
  ["javascript", "let a; let a;", true],
  ["javascript", "await x; return;", false],
])("in %s, %j has a syntax error: %s", (dialect, text, expected) => {
  expect(parseProgram(text, dialect).fault !== undefined).toBe(expected);
});

test("a .js file is not TypeScript", () => {
  expect(parseJavaScript("let a: number", "gate.ts").program.body).toMatchObject([{ start: 0, end: 13 }]);
  expect(() => parseJavaScript("let a: number", "gate.js")).toThrow(SyntaxError);
});
