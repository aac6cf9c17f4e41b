import { describe, expect, it } from "vitest";
import { parse, type Syntax, staticValue, walk } from "../src/index.ts";

describe("parse", () => {
  it("reports no error for a sound script", () => {
    expect(parse("if a; then b; fi").errors).toEqual([]);
  });

  it("gives the offset of an error, inside a substitution too", () => {
    expect(parse("a; fi").errors.map(({ offset }) => offset)).toEqual([3]);
    expect(parse('echo "$(a; fi)"').errors.map(({ offset }) => offset)).toEqual([11]);
  });

  it.each([
    ["size", "a".repeat(32 * 1024 * 1024 + 1)],
    ["nesting", `${"{ ".repeat(5000)}a${"; }".repeat(5000)}`],
    ["nesting", `${"a $(".repeat(5000)}b${")".repeat(5000)}`],
  ])("refuses a source for its %s", (limit, source) => {
    expect(parse(source)).toMatchObject({ limit, script: { commands: [] } });
  });
});

it("walks into substitutions, heredocs and tests, with ancestors", () => {
  const seen: string[] = [];
  walk(parse("[[ -n $(a) ]]; b <<E\n`c`\nE\nf() { d; }").script, (node, ancestors) => {
    const within = ancestors.find(({ type }) => type === "TestCommand" || type === "HereDoc");
    if (node.type === "Command") seen.push(`${node.name?.value} ${within?.type}`);
    return node.type !== "Function";
  });
  expect(seen).toEqual(["a TestCommand", "b undefined", "c HereDoc"]);
});

it.each([
  ["a\\ 'b'\"c\"$'\\n'", "a bc\n"],
  ['"$A/${A}"', "1/1"],
  ["${EMPTY:-x}${EMPTY-y}${A:+z}", "xz"],
  ["~/a", "/h/a"],
  ["'~/$A'", "~/$A"],
  ["$B", undefined],
  ["${B:-x}", undefined],
  ["$constructor", undefined],
  ["${A%1}", undefined],
  ["$(a)", undefined],
])("the static value of %s is %j", (word, value) => {
  const command = parse(`echo ${word}`).script.commands[0]?.command as Syntax.Command;
  expect(staticValue(command.args[0] as Syntax.Word, { A: "1", EMPTY: "", HOME: "/h" })).toBe(value);
});
