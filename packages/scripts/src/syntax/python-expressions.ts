import { Cursor, splitAt } from "./cursor.ts";
import { type Grammar, Precedence, parseAll, parseExpression, parseSingle, stringPieces } from "./expressions.ts";
import type { Token } from "./token.ts";
import { type Clause, type Entry, type Expression, spanOf } from "./tree.ts";

const OPERATORS = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["is", "=="],
]);

export const python: Grammar = {
  scalars: new Map([
    ["True", true],
    ["False", false],
    ["None", null],
  ]),

  operand(cursor) {
    const token = cursor.peek();
    if (!token) return undefined;
    if (token.kind === "string") {
      const pieces = cursor.takeUntil((next) => next.kind !== "string").flatMap((next) => stringPieces(next, python));
      return { type: "string", pieces, ...cursor.since(token) };
    }
    if (cursor.take("not")) {
      return { type: "not", operand: parseExpression(cursor, python, Precedence.not), ...cursor.since(token) };
    }
    if (cursor.take("lambda")) {
      const parameters = parseParameters(cursor.takeUntil((next) => next.text === ":"));
      cursor.next();
      const value = parseExpression(cursor, python);
      return {
        type: "function",
        parameters,
        body: [{ type: "return", value, ...spanOf(value) }],
        ...cursor.since(token),
      };
    }
    if (token.kind !== "group") return undefined;
    cursor.next();
    return parseDisplay(token);
  },

  suffix(cursor, left) {
    const group = cursor.take("(") ?? cursor.take("[");
    if (!group) return undefined;
    const span = spanOf(left, group);
    if (group.text === "(") {
      const generator = parseComprehension(group);
      return { type: "call", callee: left, args: generator ? [generator] : parseAll(group.children, python), ...span };
    }
    const slices = group.children?.some((token) => token.text === ":");
    const key: Expression = slices ? { type: "other", parts: [], ...span } : parseSingle(group, python);
    return { type: "member", object: left, key, ...span };
  },

  choice(cursor, yes) {
    if (!cursor.take("if")) return undefined;
    const test = parseExpression(cursor, python, Precedence.or);
    cursor.take("else");
    return { type: "choice", test, yes, no: parseExpression(cursor, python, Precedence.choice), ...cursor.since(yes) };
  },

  operator(cursor) {
    const word = cursor.word();
    if (word === "not" && cursor.word(1) === "in") return ["!in", 2];
    if (word === "is" && cursor.word(1) === "not") return ["!=", 2];
    return [OPERATORS.get(word) ?? word, 1];
  },
};

/** One expression, or a tuple without brackets. */
export function parseTuple(tokens: readonly Token[]): Expression {
  const items = parseAll(tokens, python);
  const [first] = items;
  if (first && items.length === 1 && tokens.at(-1)?.text !== ",") return first;
  return { type: "list", items, start: first?.start ?? 0, end: items.at(-1)?.end ?? 0 };
}

export function parseParameters(tokens: readonly Token[] = []): Expression[] {
  return splitAt(tokens, ",").flatMap((run): Expression[] => {
    const name = run.find((token) => token.kind === "name");
    if (!name) return [];
    const target: Expression = { type: "name", name: name.text, ...spanOf(name) };
    const fallback = splitAt(run, "=")[1];
    if (fallback) return [{ type: "assign", target, value: parseTuple(fallback), declares: true, ...spanOf(name) }];
    return [run[0] === name ? target : { type: "spread", operand: target, ...spanOf(name) }];
  });
}

function parseDisplay(group: Token): Expression {
  const tokens = group.children ?? [];
  const comprehension = parseComprehension(group);
  if (comprehension) return comprehension;
  if (group.text === "(" && tokens.length > 0) return parseTuple(tokens);
  const isRecord = tokens.length === 0 || tokens.some((token) => token.text === ":" || token.text === "**");
  if (group.text !== "{" || !isRecord) return { type: "list", items: parseAll(tokens, python), ...spanOf(group) };

  const cursor = new Cursor(tokens);
  const entries: Entry[] = [];
  while (!cursor.done) {
    if (cursor.take(",")) continue;
    const key = parseExpression(cursor, python);
    entries.push(cursor.take(":") ? { key, value: parseExpression(cursor, python) } : { value: key });
  }
  return { type: "record", entries, ...spanOf(group) };
}

function parseComprehension(group: Token): Expression | undefined {
  const cursor = new Cursor(group.children);
  const head = cursor.takeUntil((token) => token.kind === "name" && token.text === "for");
  if (cursor.done) return undefined;
  const clauses: Clause[] = [];
  while (!cursor.done) {
    const loops = cursor.next()?.text === "for";
    const target = loops ? parseTuple(cursor.takeUntil((token) => token.text === "in")) : undefined;
    if (loops) cursor.next();
    clauses.push({ target, value: parseExpression(cursor, python, Precedence.or) });
  }
  return { type: "comprehension", item: parseTuple(head), clauses, ...spanOf(group) };
}
