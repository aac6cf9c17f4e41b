import { resolveEscapes } from "./escapes.ts";
import { bodyOf, type PythonNode } from "./python.ts";
import {
  assignment,
  type Expression,
  nameNode,
  type Shape,
  type Span,
  type Statement,
  spanOf,
  splitAt,
  stringNode,
  unmodelled,
} from "./tree.ts";

const OPERATORS: Record<string, string> = { is: "==", "is not": "!=", "not in": "!in" };

/** Items with commas between them, or a lone item. */
export function tuple(nodes: readonly PythonNode[], span: Span): Expression {
  const items = splitAt(nodes, ",").map(item);
  return items[0] && !nodes.some(({ name }) => name === ",") ? items[0] : { type: "list", items, ...span };
}

/** One argument, parameter or element. Lezer leaves its parts side by side. */
function item(parts: readonly PythonNode[]): Expression {
  const nodes = parts.filter(({ name }) => name !== "TypeDef");
  const [first, second, third] = nodes;
  const span = { start: first?.start ?? 0, end: nodes.at(-1)?.end ?? 0 };
  if (nodes.some(({ name }) => name === "for")) return comprehension(nodes, span);
  if (second?.name === "AssignOp") return assignment(expression(first), expression(third));
  if (second && /^\*+$/.test(first?.text ?? "")) return { type: "spread", operand: expression(second), ...span };
  // A slice.
  if (second || first?.name === ":")
    return { type: "computed", parts: nodes.filter(({ name }) => name !== ":").map(expression), ...span };
  return expression(first);
}

function comprehension(nodes: readonly PythonNode[], span: Span): Expression {
  const [head = [], ...loops] = splitAt(
    nodes.filter(({ name }) => name !== "async"),
    "for",
  );
  const clauses = loops.flatMap((loop) => {
    const [source = [], ...filters] = splitAt(loop, "if");
    const [target = [], over = []] = splitAt(source, "in");
    return [{ target: tuple(target, span), value: item(over) }, ...filters.map((filter) => ({ value: item(filter) }))];
  });
  return { type: "comprehension", item: item(head), clauses, ...span };
}

export function expression(node: PythonNode | undefined): Expression {
  return node ? { ...spanOf(node), ...shapeOf(node) } : unmodelled({ start: 0, end: 0 });
}

function shapeOf(node: PythonNode): Shape {
  const { name, text, children } = node;
  const [first, second, third] = children;
  const span = spanOf(node);
  const inside = children.slice(1, -1);
  switch (name) {
    case "VariableName":
      return nameNode(text, span);
    case "Number":
    case "Boolean":
    case "None":
      return {
        type: "scalar",
        value: name === "None" ? null : name === "Number" ? Number(text.replaceAll("_", "")) : text === "True",
      };
    case "String":
    case "FormatString":
    case "ContinuedString":
      return { type: "string", pieces: (name === "ContinuedString" ? children : [node]).flatMap(stringPieces) };
    case "MemberExpression": {
      const key = third?.name === "PropertyName" ? stringNode(third.text, third) : tuple(inside.slice(1), span);
      return { type: "member", object: expression(first), key };
    }
    case "CallExpression":
      return { type: "call", callee: expression(first), args: itemsOf(second?.children.slice(1, -1)) };
    case "ParenthesizedExpression":
    case "NamedExpression":
      return item(name === "NamedExpression" ? children : inside);
    case "TupleExpression":
    case "ArrayExpression":
    case "SetExpression":
      return { type: "list", items: splitAt(inside, ",").map(item) };
    case "ComprehensionExpression":
    case "ArrayComprehensionExpression":
    case "SetComprehensionExpression":
      return comprehension(inside, span);
    case "DictionaryComprehensionExpression":
      return { type: "computed", parts: [comprehension(inside, span)] };
    case "DictionaryExpression": {
      const entries = splitAt(inside, ",").map((parts) =>
        parts[2] ? { key: expression(parts[0]), value: expression(parts[2]) } : { value: item(parts) },
      );
      return { type: "record", entries };
    }
    case "AwaitExpression":
      return { type: "await", operand: expression(second) };
    case "UnaryExpression":
    case "BinaryExpression": {
      if (isLogical(node)) return logical(node);
      if (!third) return { type: "computed", parts: [expression(second)] };
      const operator = inside.map((part) => part.text).join(" ");
      return {
        type: "binary",
        operator: OPERATORS[operator] ?? operator,
        left: expression(first),
        right: expression(children.at(-1)),
      };
    }
    case "ConditionalExpression":
      return { type: "choice", test: expression(third), yes: expression(first), no: expression(children[4]) };
    case "LambdaExpression":
    case "FunctionDefinition": {
      const list = children
        .find((child) => child.name === "ParamList")
        ?.children.filter((child) => !/^[()/]$/.test(child.text));
      const last = children.at(-1);
      const body: Statement[] =
        last?.name === "Body" ? bodyOf(last) : [{ type: "return", value: expression(last), ...span }];
      const parameters = splitAt(list ?? [], ",")
        .filter((parts) => parts.at(-1)?.text !== "*")
        .map(item);
      return { type: "function", parameters, body, async: first?.name === "async" };
    }
    case "ClassDefinition": {
      const members = bodyOf(children.at(-1)).flatMap((each) =>
        each.type === "expression" && each.value.type === "assign" ? each.value : [],
      );
      const entries = members.map(({ target, value }) => ({
        key: target.type === "name" ? stringNode(target.name, target) : undefined,
        value,
      }));
      return { type: "class", entries };
    }
    default:
      return unmodelled(span, children.filter((child) => child.children.length > 0).map(expression));
  }
}

/** A call's arguments. A lone generator may have commas among its targets. */
function itemsOf(nodes: readonly PythonNode[] = []): Expression[] {
  return nodes.some(({ name }) => name === "for") ? [item(nodes)] : splitAt(nodes, ",").map(item);
}

const isLogical = ({ name, children: [first, second] }: PythonNode) =>
  name === "UnaryExpression"
    ? first?.name === "not"
    : name === "BinaryExpression" && (second?.name === "and" || second?.name === "or");

/** Lezer lets `not` take in all that follows it, so a chain of `or`, `and` and `not` is put together afresh. */
function logical(node: PythonNode): Expression {
  const parts: PythonNode[] = [];
  const flatten = (part: PythonNode): unknown => (isLogical(part) ? part.children.forEach(flatten) : parts.push(part));
  flatten(node);
  const join = (operator: string, operands: Expression[]) =>
    operands.reduce(
      (left, right) => ({ type: "binary", operator, left, right, start: left.start, end: right.end }),
      operands.shift() ?? unmodelled(node),
    );
  const negated = (run: PythonNode[]) =>
    run
      .slice(0, -1)
      .reduceRight(
        (operand, { start }): Expression => ({ type: "not", operand, start, end: operand.end }),
        expression(run.at(-1)),
      );
  return join(
    "||",
    splitAt(parts, "or").map((run) => join("&&", splitAt(run, "and").map(negated))),
  );
}

function stringPieces({ text, children, start }: PythonNode): Array<string | Expression> {
  const [opening = "", prefix = "", quote = ""] = /^(\w*)('{3}|"{3}|.)/.exec(text) ?? [];
  const decode = (from: number, to: number) => {
    const written = /f/i.test(prefix) ? text.slice(from, to).replace(/([{}])\1/g, "$1") : text.slice(from, to);
    return /r/i.test(prefix) ? written : resolveEscapes(written);
  };
  let from = opening.length;
  const pieces = children
    .filter(({ name }) => name === "FormatReplacement")
    .flatMap((gap) => {
      const before = decode(from, gap.start - start);
      const value = expression(gap.children[1]);
      from = gap.end - start;
      // A conversion or a format changes the text.
      return [
        before,
        gap.children.length > 3 ? ({ type: "computed", parts: [value], ...spanOf(gap) } as Expression) : value,
      ];
    });
  return [...pieces, decode(from, text.length - quote.length)];
}
