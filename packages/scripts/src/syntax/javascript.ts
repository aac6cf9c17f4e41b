import { Cursor, splitAt } from "./cursor.ts";
import { parseAll, parseExpression, parseSingle } from "./expressions.ts";
import { javascriptGrammar } from "./javascript-expressions.ts";
import type { Token } from "./token.ts";
import { chainArms, type Expression, type Statement, spanOf, statementOf } from "./tree.ts";
import { skipAnnotation, skipType } from "./typescript.ts";

const grammar = javascriptGrammar(parseJavaScript);
const DECLARATIONS = new Set(["const", "let", "var"]);

export function parseJavaScript(tokens: readonly Token[] = []): Statement[] {
  const cursor = new Cursor(tokens);
  const statements: Statement[] = [];
  while (!cursor.done) statements.push(...parseStatement(cursor));
  return statements;
}

function parseStatement(cursor: Cursor): Statement[] {
  const before = cursor.at;
  const first = cursor.peek();
  const statements = first ? (parseKeyword(cursor, first) ?? [statementOf(parseExpression(cursor, grammar))]) : [];
  if (!cursor.take(";") && cursor.at === before) cursor.next();
  return statements;
}

function parseKeyword(cursor: Cursor, first: Token): Statement[] | undefined {
  const span = spanOf(first);
  const word = cursor.word();
  const named = cursor.peek(1)?.kind === "name";
  const head = () => parseSingle(cursor.take("(") ?? first, grammar);
  if (word === "import" && (cursor.word(1) === "(" || cursor.word(1) === ".")) return undefined;
  cursor.next();

  if (DECLARATIONS.has(word)) return grammar.declarators(cursor).map(declaration);
  if ((word === "type" || word === "interface" || word === "enum") && named) {
    cursor.takeUntil((token) => token.text === "{" || token.text === "=" || token.text === ";");
    cursor.take("=");
    skipType(cursor);
    return [];
  }
  switch (word) {
    case "{":
      return parseJavaScript(first.children);
    case "if": {
      const test = head();
      const yes = parseStatement(cursor);
      return [{ type: "if", test, yes, no: cursor.take("else") ? parseStatement(cursor) : [], ...span }];
    }
    case "for":
      cursor.take("await");
      return parseFor(cursor.next() ?? first, parseStatement(cursor));
    case "while":
      return [{ type: "loop", over: head(), body: parseStatement(cursor), ...span }];
    case "switch":
      return chainArms(head(), parseArms(new Cursor(cursor.next()?.children)));
    case "try": {
      const body = parseStatement(cursor);
      const caught = cursor.take("catch");
      if (caught) cursor.take("(");
      const handlers = caught ? [{ catches: ["Error"], body: parseStatement(cursor), ...spanOf(caught) }] : [];
      return [{ type: "try", body, handlers, last: cursor.take("finally") ? parseStatement(cursor) : [], ...span }];
    }
    case "return":
    case "throw": {
      const bare = cursor.done || cursor.word() === ";" || cursor.peek()?.indent !== undefined;
      return [{ type: word, value: bare ? undefined : parseExpression(cursor, grammar), ...cursor.since(first) }];
    }
    case "break":
    case "continue":
      return [{ type: "jump", ...span }];
    case "class": {
      const name = cursor.takeUntil((token) => token.text === "{")[0]?.text ?? "";
      return [{ type: "class", name, body: parseMembers(new Cursor(cursor.next()?.children)), ...span }];
    }
    case "import":
      return parseImport(cursor, first);
    case "export":
      if (cursor.word() === "{" || cursor.word() === "*") return parseImport(cursor, first);
      cursor.take("default");
      return parseStatement(cursor).map((inner) => (inner.type === "define" ? { ...inner, exported: true } : inner));
  }
  cursor.at--;
  if (word !== "function" && !(word === "async" && cursor.word(1) === "function")) return undefined;
  const value = grammar.operand(cursor);
  return value?.type === "function" ? [{ type: "define", name: value.name ?? "default", value, ...span }] : [];
}

function declaration(target: Expression): Statement {
  if (target.type === "assign") return statementOf(target);
  const span = spanOf(target);
  return statementOf({
    type: "assign",
    target,
    value: { type: "scalar", value: null, ...span },
    declares: true,
    ...span,
  });
}

function parseFor(head: Token, body: Statement[]): Statement[] {
  const tokens = head.children ?? [];
  const at = tokens.findIndex((token) => token.text === "of" || token.text === "in");
  const span = spanOf(head);
  if (at < 0) {
    const [setUp, ...others] = splitAt(tokens, ";");
    const over: Expression = { type: "other", parts: parseAll(others.flat(), grammar), ...span };
    return [...parseJavaScript(setUp), { type: "loop", over, body, ...span }];
  }
  const [target] = parseAll(tokens.slice(at - 1, at), grammar);
  return [
    { type: "loop", target, over: parseSingle({ ...head, children: tokens.slice(at + 1) }, grammar), body, ...span },
  ];
}

function parseArms(cursor: Cursor): Array<{ labels: Expression[]; body: Statement[] }> {
  const startsArm = () => cursor.word() === "case" || cursor.word() === "default";
  const arms = [];
  while (!cursor.done) {
    const labels: Expression[] = [];
    let isDefault = false;
    while (startsArm()) {
      if (cursor.next()?.text === "case") labels.push(parseExpression(cursor, grammar));
      else isDefault = true;
      cursor.take(":");
    }
    const body: Statement[] = [];
    while (!cursor.done && !startsArm()) body.push(...parseStatement(cursor));
    arms.push({ labels: isDefault ? [] : labels, body: body.filter((statement) => statement.type !== "jump") });
  }
  return arms;
}

function parseMembers(cursor: Cursor): Statement[] {
  const members: Statement[] = [];
  for (let token = cursor.next(); token; token = cursor.next()) {
    if (token.kind !== "name") continue;
    const isMethod = cursor.word() === "(" || cursor.word() === "<";
    if (!isMethod) skipAnnotation(cursor);
    const value = isMethod ? grammar.callable(cursor, token) : cursor.take("=") && parseExpression(cursor, grammar);
    if (value) members.push({ type: "define", name: token.text, value, ...spanOf(token) });
  }
  return members;
}

/** Also reads `export … from`, which loads a module in the same way. */
function parseImport(cursor: Cursor, first: Token): Statement[] {
  const clause = cursor.takeUntil(
    (token) => token.kind === "string" || token.text === "from" || token.indent !== undefined || token.text === ";",
  );
  if (!cursor.take("from") && clause.length > 0) return [];
  const module = cursor.next()?.pieces?.[0];
  if (typeof module !== "string" || clause[0]?.text === "type") return [];
  const bindings = splitAt(clause, ",").flatMap((run) => {
    const names = run[0]?.children;
    if (!names) return [{ local: run.at(-1)?.text ?? "" }];
    return splitAt(names, ",").map((words) => ({ local: words.at(-1)?.text ?? "", member: words[0]?.text }));
  });
  return [{ type: "import", module, bindings, ...cursor.since(first) }];
}
