import { Cursor } from "./cursor.ts";
import type { Token } from "./token.ts";
import { type Expression, spanOf, stringNode } from "./tree.ts";

/** What the two languages' expressions don't share. */
export interface Grammar {
  /** Reads an operand that only this language has. */
  operand(cursor: Cursor): Expression | undefined;
  /** Reads a call, an index or the like after an operand. */
  suffix(cursor: Cursor, left: Expression): Expression | undefined;
  /** Reads the rest of a conditional expression. */
  choice(cursor: Cursor, left: Expression): Expression | undefined;
  /** The binary operator that comes next, by its JavaScript name, and how many tokens it takes. */
  operator(cursor: Cursor): [name: string, tokens: number];
  scalars: ReadonlyMap<string, boolean | null>;
}

export const Precedence = { assign: 1, choice: 2, or: 3, not: 5, compare: 6, unary: 10 } as const;

const BINARY = new Map<string, number>(
  [
    "",
    "= := += -= |= ||= ??=",
    "",
    "|| ??",
    "&&",
    "",
    "== != < > <= >= in !in instanceof",
    "| & ^",
    "+ -",
    "* / % **",
  ].flatMap((operators, precedence) =>
    operators.split(" ").map((operator): [string, number] => [operator, precedence]),
  ),
);
const UNARY = new Set(["-", "+", "~", "++", "typeof", "void", "delete", "yield"]);
const SPREAD = new Set(["...", "*", "**"]);
const CLOSING = new Set([",", ";", ":"]);

/** Reads one expression. It takes nothing if none starts here. */
export function parseExpression(cursor: Cursor, grammar: Grammar, least: number = Precedence.assign): Expression {
  let left = parseOperand(cursor, grammar);
  for (;;) {
    const longer =
      parseMember(cursor, left) ??
      grammar.suffix(cursor, left) ??
      (least <= Precedence.choice ? grammar.choice(cursor, left) : undefined) ??
      parseBinary(cursor, grammar, left, least);
    if (!longer) return left;
    left = longer;
  }
}

/** Reads every expression in a run of tokens, passing over whatever separates them. */
export function parseAll(tokens: readonly Token[] | undefined, grammar: Grammar): Expression[] {
  const cursor = new Cursor(tokens);
  const expressions: Expression[] = [];
  while (!cursor.done) {
    if (CLOSING.has(cursor.word())) cursor.next();
    else expressions.push(parseExpression(cursor, grammar));
  }
  return expressions;
}

/** The one expression in a pair of brackets, or else all of them. */
export function parseSingle(group: Token, grammar: Grammar): Expression {
  const parts = parseAll(group.children, grammar);
  return parts.length === 1 && parts[0] ? parts[0] : { type: "other", parts, ...spanOf(group) };
}

function parseMember(cursor: Cursor, object: Expression): Expression | undefined {
  if (cursor.word() !== "." && cursor.word() !== "?.") return undefined;
  cursor.next();
  cursor.take("#");
  const name = cursor.peek();
  if (name?.kind !== "name") return object;
  cursor.next();
  return { type: "member", object, key: stringNode(name.text, name), ...spanOf(object, name) };
}

function parseBinary(cursor: Cursor, grammar: Grammar, left: Expression, least: number): Expression | undefined {
  const [operator, tokens] = grammar.operator(cursor);
  const precedence = operator ? (BINARY.get(operator) ?? 0) : 0;
  if (precedence < least) return undefined;
  cursor.at += tokens;
  const assigns = precedence === Precedence.assign;
  const right = parseExpression(cursor, grammar, assigns ? precedence : precedence + 1);
  const span = cursor.since(left);
  if (!assigns) return { type: "binary", operator, left, right, ...span };
  const combines = operator.slice(0, -1).replace(":", "");
  const value: Expression = combines ? { type: "binary", operator: combines, left, right, ...span } : right;
  return { type: "assign", target: left, value, declares: false, ...span };
}

function parseOperand(cursor: Cursor, grammar: Grammar): Expression {
  const token = cursor.peek();
  if (!token || CLOSING.has(cursor.word())) {
    const end = cursor.peek(-1)?.end ?? 0;
    return { type: "other", parts: [], start: end, end };
  }
  const special = grammar.operand(cursor);
  if (special) return special;

  cursor.next();
  const { kind, text } = token;
  const span = spanOf(token);
  const rest = (precedence: number) => parseExpression(cursor, grammar, precedence);
  if (kind === "string") return { type: "string", pieces: stringPieces(token, grammar), ...span };
  if (kind === "regex") return { type: "regex", pattern: text, ...span };
  if (kind === "number") return { type: "scalar", value: Number(text), ...span };
  if (text === "await") return rest(Precedence.unary);
  if (text === "!") return { type: "not", operand: rest(Precedence.unary), ...cursor.since(token) };
  if (SPREAD.has(text)) return { type: "spread", operand: rest(Precedence.choice), ...cursor.since(token) };
  if (UNARY.has(text)) return { type: "other", parts: [rest(Precedence.unary)], ...cursor.since(token) };
  if (kind !== "name") return { type: "other", parts: [], ...span };
  const value = grammar.scalars.get(text);
  return value === undefined ? { type: "name", name: text, ...span } : { type: "scalar", value, ...span };
}

export function stringPieces(token: Token, grammar: Grammar): Array<string | Expression> {
  return (token.pieces ?? []).map((piece) => (typeof piece === "string" ? piece : (parseAll(piece, grammar)[0] ?? "")));
}
