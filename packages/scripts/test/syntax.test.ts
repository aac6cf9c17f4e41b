import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { inspect } from "../../scanner/src/index.ts";
import { parseProgram } from "../src/syntax/parse.ts";
import type { Dialect, Token } from "../src/syntax/token.ts";
import { tokenize } from "../src/syntax/tokenize.ts";

const PIECES =
  '( ) [ ] { } " \' ` ${ f" r\' """ \\ / /* */ // # \n \n\t : ; , . = => < > * ... if else for in def class function try except case import from return lambda async x 2 é | && $( <<E jq exit'
    .split(" ")
    .concat(" ");
const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60 })
  .chain((pieces) => fc.constantFrom(pieces.join(""), pieces.join(" ")));
const options = { seed: 1, numRuns: 1500 };

/** Every token lies within its parent, after the one before it, and names and symbols are the text at their place. */
function isSound(tokens: readonly Token[], text: string, from: number, to: number): boolean {
  return tokens.every((token, index) => {
    const { start, end, kind, children = [], pieces = [] } = token;
    const isPlaced = start >= (tokens[index - 1]?.end ?? from) && start < end && end <= to;
    const isItself = kind === "string" || kind === "regex" || text.startsWith(token.text, start) || end === to;
    return (
      isPlaced &&
      isItself &&
      [children, ...pieces].every((inner) => typeof inner === "string" || isSound(inner, text, start, end))
    );
  });
}

/** Counts how often a text's characters are looked at. */
function looksAt(text: string, dialect: Dialect): number {
  let looks = 0;
  const counted = new Proxy(Object(text), {
    get(_, key) {
      looks++;
      // A regex gets the plain text, which it can't then count.
      if (key === Symbol.toPrimitive) return () => text;
      const member: unknown = Reflect.get(Object(text), key);
      return typeof member === "function" ? member.bind(text) : member;
    },
  });
  tokenize(counted, dialect);
  return looks;
}

describe.each<Dialect>(["python", "javascript"])("%s", (dialect) => {
  test("any text gives sound tokens and a tree", () => {
    fc.assert(
      fc.property(fc.oneof(soup, fc.string({ unit: "binary" })), (text) => {
        const { tokens, body } = parseProgram(text, dialect);
        return isSound(tokens, text, 0, text.length) && body !== undefined;
      }),
      options,
    );
  });

  test("a JSON string reads as its value", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (value) => {
        expect(tokenize(JSON.stringify(value), dialect).tokens.map(({ pieces }) => pieces)).toEqual([[value]]);
      }),
      options,
    );
  });

  test("the work is linear", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }), (pieces) => {
        const unit = pieces.join("");
        return looksAt(unit.repeat(800), dialect) < 3 * looksAt(unit.repeat(400), dialect);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("deep nesting is given up on", () => {
    expect(parseProgram(`${"- ".repeat(200_000)}1`, dialect).body).toBeUndefined();
    expect(parseProgram("(".repeat(100_000), dialect).fault?.cause).toBe("`(` is never closed");
    expect(parseProgram(`${"[".repeat(70)}${"]".repeat(70)}`, dialect).fault).toBeUndefined();
  });
});

test.each<[Dialect, string, string[]]>([
  ["python", 'r"\\d" "\\d\\n" f"{{a}}{b!r:>3}" # "no"', ["\\d", "\\d\n", "{a},b"]],
  ["javascript", "a / b / c; x = /[/']+/g; `a${`b${c}`}` // 'no'", ["/[/']+", "a,b,c"]],
])("%s literals", (dialect, text, expected) => {
  const show = (token: Token): string =>
    token.pieces?.flatMap((piece) => (typeof piece === "string" ? piece || [] : show(piece[0] as Token))).join() ??
    token.text;
  const literals = tokenize(text, dialect).tokens.filter(({ kind }) => kind === "string" || kind === "regex");
  expect(literals.map((token) => (token.kind === "regex" ? `/${token.text}` : show(token)))).toEqual(expected);
});

test("any script can be inspected", () => {
  const hooks = ["bash s", "python3 s", "node s", "jq -f s", "ruby s", "grep -f s"].map((command) => ({
    type: "command",
    command,
  }));
  const place = createPlace({ files: { ".claude/settings.json": { hooks: { PreToolUse: [{ hooks }] } } } });
  fc.assert(
    fc.property(
      soup,
      (text) => inspect({ ...place, pending: { [`${place.cwd}/s`]: { text } } }).hooks.length === hooks.length,
    ),
    { seed: 1, numRuns: 150 },
  );
});
