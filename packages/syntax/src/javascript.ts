import * as babel from "@babel/parser";
import type * as Babel from "@babel/types";
import {
  assignment,
  type Expression,
  type ExpressionOf,
  nameNode,
  type Program,
  type Shape,
  type Span,
  type Statement,
  type StatementOf,
  selection,
  statementOf,
  stringNode,
  unmodelled,
} from "./tree.ts";

type Node = Babel.Node | null | undefined;

/** Babel's tree of a script or a module, with offsets. It throws a `SyntaxError` where it can't recover. */
export function parseJavaScript(text: string, file = ""): ReturnType<typeof babel.parse> {
  const parseWith = (plugins: babel.ParserPlugin[]) =>
    babel.parse(text, {
      sourceType: "unambiguous",
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
      errorRecovery: true,
      plugins,
    });
  try {
    if (!/\.[mc]?ts$/.test(file)) return parseWith([]);
  } catch (error) {
    // Any other name may stand for TypeScript as well.
    if (/\.[mc]?js$/.test(file)) throw error;
  }
  return parseWith(["typescript", "decorators-legacy"]);
}

export function readJavaScript(text: string, file?: string): Program {
  const faultOf = ({ pos = 0, message }: Error & { pos?: number }) => ({
    offset: pos,
    cause: message.replace(/\.? \(\d+:\d+\)$/, ""),
  });
  try {
    const { program, comments, errors } = parseJavaScript(text, file);
    return {
      body: block(program.body),
      comments: comments?.map(at) ?? [],
      fault: errors?.[0] && faultOf(errors[0] as unknown as Error),
    };
  } catch (error) {
    if (error instanceof SyntaxError) return { comments: [], fault: faultOf(error) };
    throw error;
  }
}

const at = (node: Node | Babel.Comment): Span => ({ start: node?.start ?? 0, end: node?.end ?? 0 });
const nameOf = (node: Babel.Identifier | Babel.StringLiteral) => (node.type === "Identifier" ? node.name : node.value);
const declare = (target: Node, value: Expression) => statementOf(assignment(expression(target), value, "block"));

/** Function declarations come first, as they are hoisted. */
function block(nodes: readonly Node[]): Statement[] {
  const isHoisted = (node: Node) =>
    (node && "declaration" in node ? node.declaration : node)?.type === "FunctionDeclaration";
  return [...nodes.filter(isHoisted), ...nodes.filter((node) => !isHoisted(node))].flatMap(statement);
}

const bodyOf = (node: Node) => block(node?.type === "BlockStatement" ? node.body : [node]);

function statement(node: Node): Statement[] {
  if (!node) return [];
  const span = at(node);
  switch (node.type) {
    case "ExpressionStatement":
      return [{ type: "expression", value: expression(node.expression), ...span }];
    case "VariableDeclaration":
      return node.declarations.map(({ id, init }) =>
        statementOf(assignment(expression(id), expression(init), node.kind === "var" ? "function" : "block")),
      );
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSEnumDeclaration":
      return [declare(node.id, expression(node))];
    case "BlockStatement":
      return [{ type: "if", arms: [{ body: block(node.body) }], ...span }];
    case "IfStatement": {
      const arms: StatementOf<"if">["arms"] = [];
      let rest: Node = node;
      for (; rest?.type === "IfStatement"; rest = rest.alternate)
        arms.push({ test: expression(rest.test), body: bodyOf(rest.consequent) });
      return [{ type: "if", arms: rest ? [...arms, { body: bodyOf(rest) }] : arms, ...span }];
    }
    case "SwitchStatement":
      return selection(expression(node.discriminant), casesOf(node));
    case "ForOfStatement":
    case "ForInStatement": {
      const target = expression(node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : node.left);
      return [{ type: "loop", target, over: expression(node.right), body: bodyOf(node.body), ...span }];
    }
    case "ForStatement": {
      const body = [...(node.update ? [statementOf(expression(node.update))] : []), ...bodyOf(node.body)];
      const start =
        node.init?.type === "VariableDeclaration" ? statement(node.init) : [statementOf(expression(node.init))];
      return [...start, { type: "loop", over: expression(node.test), body, ...span }];
    }
    case "WhileStatement":
    case "DoWhileStatement":
      return [{ type: "loop", over: expression(node.test), body: bodyOf(node.body), ...span }];
    case "TryStatement": {
      const { handler } = node;
      const caught = handler?.param
        ? [declare(handler.param, { type: "computed", parts: [], ...at(handler.param) })]
        : [];
      const handlers = handler ? [{ body: [...caught, ...bodyOf(handler.body)], ...at(handler) }] : [];
      return [{ type: "try", body: bodyOf(node.block), handlers, last: bodyOf(node.finalizer), ...span }];
    }
    case "ReturnStatement":
    case "ThrowStatement":
      return [{ type: node.type === "ThrowStatement" ? "throw" : "return", value: expression(node.argument), ...span }];
    case "BreakStatement":
    case "ContinueStatement":
      return [{ type: "jump", ...span }];
    case "LabeledStatement":
      return [statementOf(unmodelled(span)), ...statement(node.body)];
    case "ImportDeclaration": {
      const bindings = node.specifiers.map((each) => ({
        local: each.local.name,
        member: each.type === "ImportSpecifier" ? nameOf(each.imported) : undefined,
      }));
      return node.importKind === "type" ? [] : [{ type: "import", module: node.source.value, bindings, ...span }];
    }
    case "ExportAllDeclaration":
      return [{ type: "import", module: node.source.value, bindings: [{ local: "*", member: "*" }], ...span }];
    case "ExportNamedDeclaration": {
      const bindings = node.specifiers.map((each) => ({
        local: nameOf(each.exported),
        member: "local" in each ? each.local.name : undefined,
      }));
      if (node.source) return [{ type: "import", module: node.source.value, bindings, ...span }];
      const renamed = bindings.filter(({ local, member }) => local !== member);
      const aliases = renamed.map(({ local, member = "" }) =>
        statementOf(assignment(nameNode(local, span), nameNode(member, span))),
      );
      return [...statement(node.declaration), ...aliases];
    }
    case "ExportDefaultDeclaration": {
      const id = "id" in node.declaration ? node.declaration.id : undefined;
      const value = expression(id ?? node.declaration);
      return [...(id ? statement(node.declaration) : []), statementOf(assignment(nameNode("default", span), value))];
    }
    case "EmptyStatement":
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
    case "TSDeclareFunction":
      return [];
    default:
      return [statementOf(unmodelled(span))];
  }
}

/** Empty cases share the next one's body. A body that falls through is not modelled. */
function casesOf({ cases }: Babel.SwitchStatement): Parameters<typeof selection>[1] {
  let labels: Node[] = [];
  return cases.flatMap(({ test, consequent }, index) => {
    labels.push(test);
    if (consequent.length === 0) return [];
    const body = consequent.flatMap(bodyOf);
    const last = body.at(-1);
    if (last?.type === "jump") body.pop();
    else if (last && last.type !== "return" && last.type !== "throw" && index < cases.length - 1)
      body.push(statementOf(unmodelled(last)));
    const arm = { labels: labels.includes(null) ? [] : labels.map(expression), body };
    labels = [];
    return arm;
  });
}

const expression = (node: Node): Expression => ({ ...shapeOf(node), ...at(node) });

function shapeOf(node: Node): Shape {
  const span = at(node);
  const binary = (operator: string, left: Node, right: Node): Expression => ({
    type: "binary",
    operator: operator.replace(/^([=!]=)=$/, "$1"),
    left: expression(left),
    right: expression(right),
    ...span,
  });
  switch (node?.type) {
    case undefined:
    case "NullLiteral":
      return { type: "scalar", value: null };
    case "NumericLiteral":
    case "BooleanLiteral":
      return { type: "scalar", value: node.value };
    case "StringLiteral":
      return stringNode(node.value, span);
    case "TemplateLiteral":
      return template(node, "cooked");
    case "TaggedTemplateExpression":
      if (node.tag.type === "MemberExpression" && "name" in node.tag.property && node.tag.property.name === "raw")
        return template(node.quasi, "raw");
      return unmodelled(span, [
        { type: "call", callee: expression(node.tag), args: [expression(node.quasi)], ...span },
      ]);
    case "RegExpLiteral":
      return { type: "regex", pattern: node.pattern, ignoresCase: node.flags.includes("i") };
    case "Identifier":
      return node.name === "undefined" ? { type: "scalar", value: null } : nameNode(node.name, span);
    case "ThisExpression":
    case "Import":
    case "MetaProperty":
      return nameNode({ ThisExpression: "this", Import: "import", MetaProperty: "import.meta" }[node.type], span);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return { type: "member", object: expression(node.object), key: keyOf(node.property, node.computed) };
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return { type: "call", callee: expression(node.callee), args: node.arguments.map(expression) };
    case "ArrayExpression":
    case "ArrayPattern":
      return { type: "list", items: node.elements.map(expression) };
    case "ObjectExpression":
    case "ObjectPattern":
      return { type: "record", entries: node.properties.map(entry) };
    case "TSEnumDeclaration":
      return {
        type: "class",
        entries: node.members.map(({ id, initializer }) => ({ key: keyOf(id), value: expression(initializer) })),
      };
    case "ClassDeclaration":
    case "ClassExpression":
      return { type: "class", entries: node.body.body.map(entry) };
    case "SpreadElement":
    case "RestElement":
    case "AwaitExpression":
      return { type: node.type === "AwaitExpression" ? "await" : "spread", operand: expression(node.argument) };
    case "UnaryExpression":
      if (node.operator === "!") return { type: "not", operand: expression(node.argument) };
      return { type: node.operator === "delete" ? "unmodelled" : "computed", parts: [expression(node.argument)] };
    case "UpdateExpression":
      return assignment(expression(node.argument), { type: "computed", parts: [], ...span });
    case "BinaryExpression":
    case "LogicalExpression":
      return binary(node.operator, node.left, node.right);
    case "ConditionalExpression":
      return {
        type: "choice",
        test: expression(node.test),
        yes: expression(node.consequent),
        no: expression(node.alternate),
      };
    case "AssignmentPattern":
    case "AssignmentExpression": {
      const operator = "operator" in node ? node.operator.slice(0, -1) : "";
      return assignment(
        expression(node.left),
        operator ? binary(operator, node.left, node.right) : expression(node.right),
      );
    }
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
    case "ObjectMethod":
    case "ClassMethod":
    case "ClassPrivateMethod": {
      const body: Statement[] =
        node.body.type === "BlockStatement"
          ? block(node.body.body)
          : [{ type: "return", value: expression(node.body), ...span }];
      const made: Expression = {
        type: "function",
        parameters: node.params.map(expression),
        body,
        async: node.async,
        ...span,
      };
      return "kind" in node && /^[gs]et$/.test(node.kind) ? unmodelled(span, [made]) : made;
    }
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
      return expression(node.expression);
    case "SequenceExpression":
      return { type: "computed", parts: node.expressions.map(expression) };
    default:
      return unmodelled(span, node && "argument" in node ? [expression(node.argument)] : []);
  }
}

function template(node: Babel.TemplateLiteral, form: "raw" | "cooked"): Expression {
  const pieces = node.quasis.flatMap(({ value, tail }, index) => [
    value[form] ?? value.raw,
    ...(tail ? [] : [expression(node.expressions[index])]),
  ]);
  return { type: "string", pieces, ...at(node) };
}

function keyOf(node: Babel.Node, computed = false): Expression {
  const name = node.type === "PrivateName" ? node.id : node;
  return name.type === "Identifier" && !computed ? stringNode(name.name, at(node)) : expression(node);
}

function entry(node: Babel.Node): ExpressionOf<"record">["entries"][number] {
  if (!("key" in node)) return { value: expression(node) };
  return {
    key: keyOf(node.key, "computed" in node && node.computed === true),
    value: expression("value" in node ? node.value : node),
  };
}
