import { parser } from "@lezer/python";
import { MAX_DEPTH, type Parsed, type Spot, type SyntaxFault, spotsByPath } from "./syntax.ts";

type Node = ReturnType<typeof parser.parse>["topNode"];

/** Something other than a string, a list, or a variable that holds one. */
class Computed extends Error {
  constructor(readonly node: Node) {
    super();
  }
}

const PUNCTUATION = new Set(["(", ")", "[", "]", ",", "Comment"]);

/**
 * Reads a Starlark file of plain calls, as Codex's rules are. The value has a list for each function's name, with each
 * call's arguments by name or position. Starlark's syntax is a part of Python's.
 */
export function parseStarlark(text: string): Parsed {
  const value: Record<string, Array<Record<string, unknown>>> = Object.create(null);
  const variables = new Map<string, unknown>();
  const spots = spotsByPath();
  const faults: SyntaxFault[] = [];
  let lost: SyntaxFault | undefined;
  const source = (node: Node) => text.slice(node.from, node.to);
  const spotOf = (node: Node): Spot => ({ value: { start: node.from, end: node.to } });

  function evaluate(node: Node, depth = 0): unknown {
    if (node.name === "ArrayExpression" && depth < MAX_DEPTH)
      return partsOf(node).map((item) => evaluate(item, depth + 1));
    if (node.name === "VariableName" && variables.has(source(node))) return variables.get(source(node));
    if (node.name === "ContinuedString")
      return partsOf(node)
        .map((part) => evaluate(part))
        .join("");
    const [, raw, , body] = (node.name === "String" && /^(r?)("""|'''|"|')(.*)\2$/s.exec(source(node))) || [];
    if (body === undefined) throw new Computed(node);
    return raw ? body : body.replace(/\\(["'\\])/g, "$1");
  }

  function readStatement(statement: Node): void {
    const [first, operator, assigned] = partsOf(statement);
    if (first?.name === "VariableName" && operator?.name === "AssignOp" && assigned) {
      variables.set(source(first), evaluate(assigned));
      return;
    }
    if (first?.name === "String") return;
    const [callee, list] = first?.name === "CallExpression" ? partsOf(first) : [];
    if (callee?.name !== "VariableName" || !list) throw new Computed(statement);
    const name = source(callee);
    const calls = value[name] ?? [];
    const args: Record<string, unknown> = Object.create(null);
    const parts = partsOf(list);
    for (let index = 0; index < parts.length; index++) {
      const isNamed = parts[index + 1]?.name === "AssignOp";
      const key = isNamed ? source(parts[index] as Node) : String(index);
      if (isNamed) index += 2;
      const argument = parts[index] ?? list;
      args[key] = evaluate(argument);
      spots.set([name, calls.length, key], spotOf(argument));
    }
    spots.set([name, calls.length], spotOf(statement));
    calls.push(args);
    value[name] = calls;
  }

  const tree = parser.parse(text.replaceAll("\r", " "));
  for (const { index: offset } of text.matchAll(/\r(?!\n)/g)) {
    const { name, to } = tree.resolveInner(offset, 1);
    if (name !== "Comment" && name !== "String")
      faults.push({ kind: "syntax", cause: "a line ends in a carriage return alone, where it needs LF", offset });
    else if (name === "Comment" && /^\r\s*\w+\(/.test(text.slice(offset, Math.min(to, offset + 80))))
      lost ??= { kind: "comment", cause: "the rules after this comment are a part of it", offset };
    if (faults.length > 0) break;
  }
  tree.iterate({
    enter({ type, from }) {
      if (type.isError && faults.length === 0)
        faults.push({ kind: "syntax", cause: "it isn't valid Starlark", offset: from });
    },
  });
  for (const statement of partsOf(tree.topNode)) {
    try {
      readStatement(statement);
    } catch (error) {
      if (!(error instanceof Computed)) throw error;
      faults.push({
        kind: "unreadable",
        cause: "it computes rules, and only those that are written out are read",
        offset: error.node.from,
      });
    }
  }
  return { value, faults: [faults[0] ?? lost ?? []].flat(), find: spots.get };
}

function partsOf(node: Node): Node[] {
  const parts: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!PUNCTUATION.has(child.name)) parts.push(child);
  return parts;
}
