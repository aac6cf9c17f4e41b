import { Cursor, splitAt } from "./cursor.ts";
import { type Grammar, Precedence, parseAll, parseExpression, parseSingle, stringPieces } from "./expressions.ts";
import type { Token } from "./token.ts";
import { type Entry, type Expression, type Statement, spanOf, stringNode } from "./tree.ts";
import { skipAnnotation, skipType, skipTypeArguments } from "./typescript.ts";

export interface JavaScriptGrammar extends Grammar {
  /** Reads a parameter list and a body. */
  callable(cursor: Cursor, first: Token, name?: string): Expression;
  /** Reads names or patterns with their types and initial values, up to the last comma. */
  declarators(cursor: Cursor): Expression[];
}

const MODIFIERS = new Set(["public", "private", "protected", "readonly"]);

/** Functions hold statements and statements hold expressions, so the reader of blocks is passed in. */
export function javascriptGrammar(parseBlock: (tokens: readonly Token[]) => Statement[]): JavaScriptGrammar {
  const grammar: JavaScriptGrammar = {
    scalars: new Map([
      ["true", true],
      ["false", false],
      ["null", null],
      ["undefined", null],
    ]),

    operand(cursor) {
      if (
        (cursor.word() === "async" || cursor.word() === "new") &&
        cursor.peek(1) &&
        cursor.peek(1)?.kind !== "symbol"
      ) {
        cursor.next();
        if (cursor.peek()?.kind === "name" && cursor.word() !== "function" && !startsArrow(cursor)) {
          return parseExpression(new Cursor([cursor.next() as Token]), grammar);
        }
      }
      const token = cursor.peek();
      if (!token) return undefined;
      if (cursor.take("function")) {
        cursor.take("*");
        return grammar.callable(cursor, token, cursor.peek()?.kind === "name" ? cursor.next()?.text : undefined);
      }
      if (startsArrow(cursor)) return grammar.callable(cursor, token);
      if (token.kind !== "group") return undefined;
      cursor.next();
      if (token.text === "(") return parseSingle(token, grammar);
      if (token.text === "[") return { type: "list", items: parseItems(token), ...spanOf(token) };
      return { type: "record", entries: splitAt(token.children ?? [], ",").map(parseEntry), ...spanOf(token) };
    },

    suffix(cursor, left) {
      const token = cursor.peek();
      if (!token) return undefined;
      const sameLine = token.indent === undefined;
      if (sameLine && (cursor.take("!") || cursor.take("++"))) return left;
      if (sameLine && (cursor.take("as") || cursor.take("satisfies"))) {
        skipType(cursor);
        return left;
      }
      if (sameLine && token.kind === "string") {
        cursor.next();
        const template: Expression = { type: "string", pieces: stringPieces(token, grammar), ...spanOf(token) };
        return { type: "call", callee: left, args: [template], ...spanOf(left, token) };
      }
      const before = cursor.at;
      if (skipTypeArguments(cursor) && cursor.word() !== "(") cursor.at = before;
      const group = cursor.take("(") ?? cursor.take("[");
      if (!group) return undefined;
      return group.text === "("
        ? { type: "call", callee: left, args: parseAll(group.children, grammar), ...spanOf(left, group) }
        : { type: "member", object: left, key: parseSingle(group, grammar), ...spanOf(left, group) };
    },

    choice(cursor, test) {
      if (!cursor.take("?")) return undefined;
      const yes = parseExpression(cursor, grammar);
      cursor.take(":");
      return { type: "choice", test, yes, no: parseExpression(cursor, grammar), ...cursor.since(test) };
    },

    operator: (cursor) => [cursor.word().replace(/^([=!]=)=$/, "$1"), 1],

    callable(cursor, first, name) {
      skipTypeArguments(cursor);
      const list = cursor.next();
      const parameters = grammar.declarators(new Cursor(list?.children ?? (list ? [list] : [])));
      skipAnnotation(cursor);
      const isArrow = cursor.take("=>");
      const block = cursor.take("{");
      const value = isArrow && !block ? parseExpression(cursor, grammar) : undefined;
      const body: Statement[] = value
        ? [{ type: "return", value, ...spanOf(value) }]
        : parseBlock(block?.children ?? []);
      return { type: "function", name, parameters, body, ...cursor.since(first) };
    },

    declarators(cursor) {
      const declared: Expression[] = [];
      do {
        while (MODIFIERS.has(cursor.word()) && cursor.peek(1)?.kind === "name") cursor.next();
        const rest = cursor.take("...");
        const token = cursor.next();
        if (!token) break;
        const target = parseExpression(new Cursor([token]), grammar, Precedence.unary);
        skipAnnotation(cursor);
        const value = cursor.take("=") && parseExpression(cursor, grammar);
        if (value) declared.push({ type: "assign", target, value, declares: true, ...cursor.since(token) });
        else declared.push(rest ? { type: "spread", operand: target, ...spanOf(token) } : target);
      } while (cursor.take(","));
      return declared;
    },
  };

  /** A gap, as in `[, path]`, keeps its place. */
  function parseItems(group: Token): Expression[] {
    const gaps = new Cursor(group.children).takeUntil((token) => token.text !== ",");
    return [
      ...gaps.map((gap): Expression => ({ type: "other", parts: [], ...spanOf(gap) })),
      ...parseAll(group.children, grammar),
    ];
  }

  function parseEntry(tokens: Token[]): Entry {
    const cursor = new Cursor(tokens);
    if (cursor.word() === "async" && cursor.peek(1)?.kind === "name") cursor.next();
    const first = cursor.peek();
    if (!first || first.text === "...") return { value: parseExpression(cursor, grammar) };
    const key =
      first.kind === "name"
        ? stringNode(first.text, first)
        : parseSingle({ ...first, children: first.children ?? [first] }, grammar);
    if (cursor.word(1) === "(") {
      cursor.next();
      return { key, value: grammar.callable(cursor, first) };
    }
    if (cursor.word(1) === ":") cursor.at += 2;
    return { key, value: parseExpression(cursor, grammar) };
  }

  return grammar;
}

function startsArrow(cursor: Cursor): boolean {
  if (cursor.word(1) === "=>") return true;
  if (cursor.word() !== "(" || cursor.word(1) !== ":") return false;
  const before = cursor.at;
  cursor.next();
  skipAnnotation(cursor);
  const found = cursor.word() === "=>";
  cursor.at = before;
  return found;
}
