import * as lezer from "@lezer/python";
import { expression, tuple } from "./python-expressions.ts";
import {
  assignment,
  type Expression,
  type Program,
  type Span,
  type Statement,
  selection,
  spanOf,
  splitAt,
  statementOf,
  unmodelled,
} from "./tree.ts";

/** A node of Lezer's tree, with its children and without its comments. */
export interface PythonNode extends Span {
  name: string;
  text: string;
  children: PythonNode[];
}

/** Where Lezer's grammar lacks a form that Python has, so that an error there says nothing. It also lacks floats such as `1.`. */
const NOT_COVERED = /^(With|Yield|Decorat|Match|Lambda|FormatString|PatternArg)/;

export function readPython(text: string): Program {
  const program: Program = { comments: [] };
  const top: PythonNode = { name: "", text, children: [], start: 0, end: text.length };
  const open = [top];
  let isBroken = false;
  // The parser keeps `print` for Python 2's statement, so it gets another name of that length where it is assigned.
  lezer.parser.parse(text.replace(/\bprint(?= *=)/g, "PRINT")).iterate({
    enter({ name, type, from: start, to: end }) {
      const node = { name, text: text.slice(start, end), children: [], start, end };
      const isCovered = () =>
        !open.some((outer) => NOT_COVERED.test(outer.name)) && !/\d\.\s*$/.test(text.slice(start - 3, start));
      if (type.isError && !isBroken && isCovered())
        program.fault = { offset: start, cause: "this is not valid Python" };
      isBroken ||= type.isError;
      (name === "Comment" ? program.comments : open.at(-1)?.children)?.push(node);
      open.push(node);
    },
    leave: () => void open.pop(),
  });
  return { ...program, body: [...(isBroken ? [statementOf(unmodelled(top))] : []), ...bodyOf(top.children[0])] };
}

export function bodyOf(node: PythonNode | undefined): Statement[] {
  return node?.children.filter(({ name }) => name !== ":" && name !== ";").flatMap(statement) ?? [];
}

/** A compound statement's clauses, such as `elif x:`, each with its keyword, the nodes after that, and its body. */
function clausesOf({ children }: PythonNode): Array<Span & { keyword: string; head: PythonNode[]; body: Statement[] }> {
  return splitAfter(children, "Body").map((nodes) => {
    const [first, ...head] = nodes.slice(0, -1).filter(({ name }) => name !== "async");
    return {
      keyword: first?.name ?? "",
      head,
      body: bodyOf(nodes.at(-1)),
      start: first?.start ?? 0,
      end: nodes.at(-1)?.end ?? 0,
    };
  });
}

function splitAfter(nodes: readonly PythonNode[], name: string): PythonNode[][] {
  const ends = nodes.flatMap((node, index) => (node.name === name ? index + 1 : []));
  return ends.map((end, index) => nodes.slice(ends[index - 1] ?? 0, end));
}

function statement(node: PythonNode): Statement[] {
  const { children } = node;
  const span = spanOf(node);
  const rest = children.slice(1);
  switch (node.name) {
    case "StatementGroup":
      return bodyOf(node);
    case "ExpressionStatement":
      return [statementOf(tuple(children, span))];
    case "AssignStatement": {
      const sides = splitAt(
        children.filter(({ name }) => name !== "TypeDef"),
        "AssignOp",
      ).map((side) => tuple(side, span));
      return sides.length > 1 ? [statementOf(sides.reduceRight((value, target) => assignment(target, value)))] : [];
    }
    case "UpdateStatement": {
      const [left = unmodelled(span), right = left] = splitAt(children, "UpdateOp").map((side) => tuple(side, span));
      const operator = children.find(({ name }) => name === "UpdateOp")?.text.slice(0, -1) ?? "";
      return [statementOf(assignment(left, { type: "binary", operator, left, right, ...span }))];
    }
    case "IfStatement":
      return [
        {
          type: "if",
          arms: clausesOf(node).map(({ head: [test], body }) => ({ test: test && expression(test), body })),
          ...span,
        },
      ];
    case "WhileStatement":
    case "ForStatement":
      return clausesOf(node).map(({ head, body }) => {
        const [over = [], target] = splitAt(head, "in").reverse();
        return { type: "loop", target: target && tuple(target, span), over: tuple(over, span), body, ...span };
      });
    case "TryStatement": {
      const clauses = clausesOf(node);
      const bodies = (...keywords: string[]) =>
        clauses.flatMap(({ keyword, body }) => (keywords.includes(keyword) ? body : []));
      const handlers = clauses
        .filter(({ keyword }) => keyword === "except")
        .map(({ head: [caught, , name], body, ...place }) => ({
          catchesExit: !caught || /\b(BaseException|SystemExit)\b/.test(caught.text),
          body: name
            ? [statementOf(assignment(expression(name), { type: "computed", parts: [], ...spanOf(name) })), ...body]
            : body,
          ...spanOf(place),
        }));
      // No handler covers `else`, which runs only if the body has come to its end.
      const attempt: Statement = { type: "try", body: bodies("try"), handlers, last: [], ...span };
      return [{ type: "try", body: [attempt, ...bodies("else")], handlers: [], last: bodies("finally"), ...span }];
    }
    case "WithStatement":
      return clausesOf(node).flatMap(({ head, body }) => [
        ...splitAt(head, ",").map(([value, , name]) =>
          statementOf(name ? assignment(expression(name), expression(value)) : expression(value)),
        ),
        ...body,
      ]);
    case "MatchStatement": {
      const clauses = children.at(-1)?.children.filter(({ name }) => name === "MatchClause") ?? [];
      const cases = clauses
        .flatMap(clausesOf)
        .map(({ head, body }) => ({ labels: head[0]?.text === "_" && !head[1] ? [] : head.flatMap(labelsOf), body }));
      return selection(expression(rest[0]), cases);
    }
    case "FunctionDefinition":
    case "ClassDefinition":
      return [
        statementOf(assignment(expression(children.find(({ name }) => name === "VariableName")), expression(node))),
      ];
    case "DecoratedStatement": {
      // A decorator may call the function, or put another in its place.
      const name = children.at(-1)?.children.find((child) => child.name === "VariableName");
      return [...children.slice(-1).flatMap(statement), statementOf(unmodelled(span, [expression(name)]))];
    }
    case "ReturnStatement":
      return [{ type: "return", value: rest[0] && tuple(rest, span), ...span }];
    case "RaiseStatement":
      return [{ type: "throw", value: rest[0] && expression(rest[0]), ...span }];
    case "AssertStatement": {
      const test: Expression = { type: "not", operand: expression(rest[0]), ...span };
      return [
        {
          type: "if",
          arms: [{ test, body: [{ type: "throw", value: rest[2] && expression(rest[2]), ...span }] }],
          ...span,
        },
      ];
    }
    case "BreakStatement":
    case "ContinueStatement":
      return [{ type: "jump", ...span }];
    case "ScopeStatement":
      return [{ type: "global", names: rest.map(({ text }) => text), ...span }];
    case "ImportStatement":
      return imports(node);
    case "PassStatement":
      return [];
    default:
      return [statementOf(unmodelled(span, rest.map(expression)))];
  }
}

function labelsOf(pattern: PythonNode): Expression[] {
  if (pattern.name === "LiteralPattern" && pattern.children.length === 1) return pattern.children.map(expression);
  if (pattern.name === "OrPattern") return pattern.children.filter(({ text }) => text !== "|").flatMap(labelsOf);
  return [unmodelled(pattern, pattern.children.filter(({ name }) => name.endsWith("Pattern")).flatMap(labelsOf))];
}

function imports(node: PythonNode): Statement[] {
  const joined = (nodes: readonly PythonNode[] = []) =>
    nodes
      .map(({ text }) => text)
      .join("")
      .replace(/[()]/g, "");
  const [list = [], from] = splitAt(node.children, "import").reverse();
  const names = splitAt(list, ",")
    .map((item) => splitAt(item, "as").map(joined))
    .filter(([name]) => name);
  if (!from)
    return names.map(([module = "", local = module]) => ({
      type: "import",
      module,
      bindings: [{ local }],
      ...spanOf(node),
    }));
  return [
    {
      type: "import",
      module: joined(from.slice(1)),
      bindings: names.map(([member = "", local = member]) => ({ local, member })),
      ...spanOf(node),
    },
  ];
}
