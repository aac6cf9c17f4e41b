import { type Insertion, withInsertions } from "./insertions.ts";
import { NODE_GLOBAL } from "./node-preload.ts";

/** A node of Babel's syntax tree. */
export interface SyntaxNode {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number } };
  [child: string]: unknown;
}

/** The file's own name for its reporters. */
const OWN = "__traced";
const RELATIONS: Record<string, string> = {
  ...Object.fromEntries(["==", "===", "!=", "!=="].map((operator) => [operator, "equals"])),
  ...Object.fromEntries(["<", "<=", ">", ">="].map((operator) => [operator, "order"])),
};
/** A default shows what shape the script expects of a key that is missing. */
const DEFAULTS: Record<string, unknown> = { ObjectExpression: {}, ArrayExpression: [], NumericLiteral: 0 };
const LIST_METHOD = /^(?:map|flatMap|filter|some|every|find|forEach|reduce|join)$/;
const VALUE_USES =
  /^(?:(?:Binary|Logical|Unary|Conditional)Expression\.|(?:If|Switch)Statement\.|\w+\.(?:arguments|init)$)/;

/** These work only at the top: the interpreter's line, and Bun's mark on its own bundles. */
const FIRST_LINES = /^(?:#!.*\r?\n)?(?:\/\/ @bun\b.*\r?\n)?/;

const IS_MAIN = /^(?:require\.main *[!=]==? *module|module *[!=]==? *require\.main)$/;

const isTypeof = ({ operator }: SyntaxNode) => operator === "typeof";
const isMember = ({ type }: SyntaxNode) => type.endsWith("MemberExpression");
/** Where the preload isn't loaded, as under Deno, every reporter gives back its first argument. */
const SILENT = "() => new Proxy({}, { get: () => (value) => value })";

/** The source with reports added for its statements, comparisons and caught errors. It behaves as before. */
export function instrumentJavaScript(source: string, file: string, program: SyntaxNode): string {
  const [first] = program.body as SyntaxNode[];
  if (!first) return source;
  const reporters = `(globalThis.${NODE_GLOBAL} ?? (${SILENT}))(${JSON.stringify(file)})`;
  const insertions: Insertion[] = [
    [FIRST_LINES.exec(source)?.[0].length ?? 0, "// @ts-nocheck\n"],
    [first.start, `var ${OWN} = ${reporters};`],
  ];

  const visit = (node: SyntaxNode, parent: SyntaxNode, key: string): void => {
    // Bun knows this test by its shape, and only then lets an ES module have it.
    if (node.type === "BinaryExpression" && IS_MAIN.test(source.slice(node.start, node.end))) return;
    const reports = [
      reportEntry(node, parent, key) ?? reportAround(node, parent, key),
      reportMember(node, parent, key) ?? reportName(node, parent, key),
    ];
    const [before, after] = [
      reports.map((one) => one?.[0]).join(""),
      reports
        .toReversed()
        .map((one) => one?.[1])
        .join(""),
    ];
    if (before) insertions.push([node.start, before]);
    if (node.type === "CatchClause") insertions.push(...reportCaught(node));
    for (const name in node) {
      const value = node[name];
      for (const child of Array.isArray(value) ? value : [value]) if (isNode(child)) visit(child, node, name);
    }
    if (after) insertions.push([node.end, after]);
  };
  visit(program, program, "");
  return withInsertions(source, insertions);
}

function isNode(value: unknown): value is SyntaxNode {
  return typeof (value as SyntaxNode | null)?.type === "string";
}

function reportAround(node: SyntaxNode, parent: SyntaxNode, key: string): [string, string?] | undefined {
  const { line } = node.loc.start;
  const call = (name: string, ...more: unknown[]): [string, string] => [
    ` ${OWN}.${name}((`,
    `)${more.map((value) => `, ${JSON.stringify(value)}`).join("")})`,
  ];
  const relation = RELATIONS[String(parent.operator)];
  switch (`${parent.type}.${key}`) {
    case "Program.body":
    case "BlockStatement.body":
    case "SwitchCase.consequent":
      return /^(?:Import|Export|Function|TS)/.test(node.type) ? undefined : [`;${OWN}.at(${line});`];
    case "IfStatement.consequent":
      return node.type === "BlockStatement" ? undefined : [`{${OWN}.at(${line});`, "}"];
    case "BinaryExpression.left":
      return relation ? call("left") : undefined;
    case "BinaryExpression.right":
      return relation ? call("right", line, isTypeof(parent.left as SyntaxNode) ? "type" : relation) : undefined;
    case "SwitchStatement.discriminant":
      return call("switch");
    case "SwitchCase.test":
      return call("case", line);
    case "LogicalExpression.left": {
      const like = parent.operator === "&&" ? undefined : DEFAULTS[(parent.right as SyntaxNode).type];
      return like !== undefined && isMember(node) ? call("like", like) : undefined;
    }
    case "OptionalMemberExpression.object":
      return parent.optional && isMember(node) ? call("like", {}) : undefined;
    case "ForOfStatement.right":
      return isMember(node) ? call("like", []) : undefined;
    case "MemberExpression.object":
      if (isMember(node) && LIST_METHOD.test(String((parent.property as SyntaxNode).name))) return call("like", []);
      // Every replace and split goes through `exec` too, so only the regexes on which the script calls it are watched.
      return node.type !== "Super" && (parent.property as SyntaxNode).name === "exec" ? call("regex") : undefined;
    default:
      return isMerge(node) ? [` ${OWN}.merged((${OWN}.merging(), `, "))"] : undefined;
  }
}

/** The key in `table[key]`, which is in effect compared with each of the table's. */
function reportEntry(node: SyntaxNode, parent: SyntaxNode, key: string): [string, string] | undefined {
  const table = key === "property" && parent.computed ? (parent.object as SyntaxNode) : undefined;
  const isLookup = table?.type === "Identifier" && !/Literal$|^Binary|^Update/.test(node.type);
  return isLookup ? [` ${OWN}.entry((`, `), ${table.name})`] : undefined;
}

/** A property that is read for its value, under a name that stands in the source. */
function reportMember(node: SyntaxNode, parent: SyntaxNode, key: string): [string, string] | undefined {
  if (!isMember(node) || !VALUE_USES.test(`${parent.type}.${key}`) || parent.operator === "delete") return undefined;
  const { name, value } = node.property as SyntaxNode;
  const written = node.computed ? value : name;
  return typeof written === "string" ? [` ${OWN}.member((`, `), ${JSON.stringify(written)})`] : undefined;
}

/** A variable that is compared. It may hold a key of the same name. */
function reportName({ type, name }: SyntaxNode, parent: SyntaxNode, key: string): [string, string] | undefined {
  const relation = parent.type === "BinaryExpression" ? RELATIONS[String(parent.operator)] : undefined;
  const isTested = type === "Identifier" && (relation === "order" || (relation !== undefined && key === "left"));
  return isTested ? [` ${OWN}.named(`, `, ${JSON.stringify(name)}, ${relation === "order"})`] : undefined;
}

/** A script often copies a file's JSON over its defaults, and then looks its keys up in the copy. */
function isMerge({ type, properties, callee }: SyntaxNode): boolean {
  if (type === "ObjectExpression") return (properties as SyntaxNode[]).some((one) => one.type === "SpreadElement");
  const { name, property } = type === "CallExpression" ? (callee as SyntaxNode) : ({} as SyntaxNode);
  return /merge|^assign$/i.test(String(name ?? (property as SyntaxNode | undefined)?.name));
}

function reportCaught(clause: SyntaxNode): Insertion[] {
  const { start } = clause.body as SyntaxNode;
  const name = clause.param ? (clause.param as SyntaxNode).name : "__error";
  const report: Insertion[] = name ? [[start + 1, `${OWN}.caught(${name});`]] : [];
  return clause.param ? report : [[start, `(${name}) `], ...report];
}
