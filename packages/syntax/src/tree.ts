export type Dialect = "python" | "javascript";

export interface Span {
  start: number;
  end: number;
}

/** One syntax tree for Python and JavaScript, with only what the reader models. Operators are JavaScript's. */
export type Expression = Span & Shape;

export type Shape =
  | { type: "string"; pieces: Array<string | Expression> }
  | { type: "regex"; pattern: string; ignoresCase: boolean }
  | { type: "scalar"; value: number | boolean | null }
  | { type: "name"; name: string }
  | { type: "member"; object: Expression; key: Expression }
  | { type: "call"; callee: Expression; args: Expression[] }
  | { type: "list"; items: Expression[] }
  /** An entry without a key is spread. */
  | { type: "record" | "class"; entries: Array<{ key?: Expression; value: Expression }> }
  | { type: "spread" | "not" | "await"; operand: Expression }
  | { type: "binary"; operator: string; left: Expression; right: Expression }
  | { type: "choice"; test: Expression; yes: Expression; no: Expression }
  /** `declares` is the scope that a JavaScript declaration puts its names in. */
  | { type: "assign"; target: Expression; value: Expression; declares?: "block" | "function" }
  | { type: "function"; parameters: Expression[]; body: Statement[]; async?: boolean }
  /** Each clause is `for target in value` or, without a target, `if value`. */
  | { type: "comprehension"; item: Expression; clauses: Array<{ target?: Expression; value: Expression }> }
  /** `computed` has no effect, and a value that isn't worked out. `unmodelled` is anything else. */
  | { type: "computed" | "unmodelled"; parts: Expression[] };

export type Statement = Span & StatementShape;

export type StatementShape =
  | { type: "expression"; value: Expression }
  /** The first arm whose test holds is run. An arm without a test always does. */
  | { type: "if"; arms: Array<{ test?: Expression; body: Statement[] }> }
  | { type: "loop"; target?: Expression; over: Expression; body: Statement[] }
  /** `catchesExit` marks a Python handler that also catches `SystemExit`. */
  | {
      type: "try";
      body: Statement[];
      handlers: Array<Span & { catchesExit?: boolean; body: Statement[] }>;
      last: Statement[];
    }
  | { type: "return" | "throw"; value?: Expression }
  | { type: "jump" }
  /** Each binding gives a local name to an export, or without `member` to the module. */
  | { type: "import"; module: string; bindings: Array<{ local: string; member?: string }> }
  | { type: "global"; names: string[] };

export type ExpressionOf<Type> = Expression & { type: Type };
export type StatementOf<Type> = Statement & { type: Type };

export interface Program {
  /** Absent where the text can't be parsed at all. */
  body?: Statement[];
  comments: Span[];
  /** The first syntax error. */
  fault?: { offset: number; cause: string };
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end });
export const stringNode = (text: string, span: Span): Expression => ({
  type: "string",
  pieces: [text],
  ...spanOf(span),
});
export const nameNode = (name: string, span: Span): Expression => ({ type: "name", name, ...spanOf(span) });
export const statementOf = (value: Expression): Statement => ({ type: "expression", value, ...spanOf(value) });

export function unmodelled(span: Span, parts: Expression[] = []): Expression {
  return { type: "unmodelled", parts, ...spanOf(span) };
}

export function assignment(target: Expression, value: Expression, declares?: "block" | "function"): Expression {
  return { type: "assign", target, value, declares, start: Math.min(target.start, value.start), end: value.end };
}

/** A `switch` or a `match`, as a chain of tests. An arm with no labels is the default. */
export function selection(subject: Expression, cases: Array<{ labels: Expression[]; body: Statement[] }>): Statement[] {
  const left = nameNode("<subject>", subject);
  const arms = cases.map(({ labels: items, body }) => {
    const span = items[0] && spanOf(items[0]);
    const test: Expression | undefined = span && {
      type: "binary",
      operator: "in",
      left,
      right: { type: "list", items, ...span },
      ...span,
    };
    return { test, body };
  });
  const ordered = arms.sort((a, b) => Number(!a.test) - Number(!b.test));
  return [statementOf(assignment(left, subject, "block")), { type: "if", arms: ordered, ...spanOf(subject) }];
}

/** Splits at the nodes of one name, leaving out empty runs. */
export function splitAt<Item extends { name: string }>(items: readonly Item[], name: string): Item[][] {
  const runs: Item[][] = [[]];
  for (const item of items) {
    if (item.name === name) runs.push([]);
    else runs.at(-1)?.push(item);
  }
  return runs.filter((run) => run.length > 0);
}
