import type { Span } from "./token.ts";

/** One syntax tree for Python and JavaScript, with only what reading a hook needs. Operators are JavaScript's. */
export type Expression = Span &
  (
    | { type: "string"; pieces: Array<string | Expression> }
    | { type: "regex"; pattern: string }
    | { type: "scalar"; value: number | boolean | null }
    | { type: "name"; name: string }
    | { type: "member"; object: Expression; key: Expression }
    | { type: "call"; callee: Expression; args: Expression[] }
    | { type: "list"; items: Expression[] }
    | { type: "record"; entries: Entry[] }
    | { type: "spread" | "not"; operand: Expression }
    | { type: "binary"; operator: string; left: Expression; right: Expression }
    | { type: "choice"; test: Expression; yes: Expression; no: Expression }
    | { type: "assign"; target: Expression; value: Expression; declares: boolean }
    | { type: "function"; name?: string; parameters: Expression[]; body: Statement[] }
    | { type: "comprehension"; item: Expression; clauses: Clause[] }
    /** Anything else, with the expressions in it. */
    | { type: "other"; parts: Expression[] }
  );

export type ExpressionOf<Type> = Expression & { type: Type };

/** Without a key, the value is spread. */
export interface Entry {
  key?: Expression;
  value: Expression;
}

/** `for target in value`, or without a target `if value`. */
export interface Clause {
  target?: Expression;
  value: Expression;
}

export interface Handler extends Span {
  /** What stands between `except` and its colon. */
  catches: string[];
  body: Statement[];
}

export type Statement = Span &
  (
    | { type: "expression"; value: Expression }
    | { type: "if"; test: Expression; yes: Statement[]; no: Statement[] }
    | { type: "loop"; target?: Expression; over: Expression; body: Statement[] }
    | { type: "try"; body: Statement[]; handlers: Handler[]; last: Statement[] }
    | { type: "return"; value?: Expression }
    | { type: "throw"; value?: Expression }
    | { type: "jump" }
    | { type: "define"; name: string; value: Expression; exported?: boolean }
    | { type: "class"; name: string; body: Statement[] }
    /** Each binding gives a local name to an export, or without `member` to the module. */
    | { type: "import"; module: string; bindings: Array<{ local: string; member?: string }> }
    | { type: "global"; names: string[] }
  );

export type StatementOf<Type> = Statement & { type: Type };

export function spanOf(first: Span, last: Span = first): Span {
  return { start: first.start, end: last.end };
}

export function stringNode(text: string, span: Span): Expression {
  return { type: "string", pieces: [text], ...spanOf(span) };
}

export function statementOf(value: Expression): Statement {
  return { type: "expression", value, ...spanOf(value) };
}

/** A switch or a match, as a chain of tests. An arm with no labels is the default. */
export function chainArms(subject: Expression, arms: Array<{ labels: Expression[]; body: Statement[] }>): Statement[] {
  const fallback = arms.find((arm) => arm.labels.length === 0)?.body ?? [statementOf(subject)];
  return arms.reduceRight((no, { labels, body }): Statement[] => {
    if (!labels[0]) return no;
    const span = spanOf(labels[0]);
    const right: Expression = { type: "list", items: labels, ...span };
    return [
      { type: "if", test: { type: "binary", operator: "in", left: subject, right, ...span }, yes: body, no, ...span },
    ];
  }, fallback);
}
