import type { Path } from "@canarygate/hosts";
import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import {
  MAX_DEPTH,
  type Parsed,
  type Span,
  type Spot,
  type SyntaxFault,
  spotsByPath,
  tooDeep,
  unparsed,
} from "./syntax.ts";

const MAX_BROKEN_LINES = 3;

/** Reads TOML. After an error it goes on without that line, so that the rest can still be reported. */
export function parseToml(text: string): Parsed {
  let fault: SyntaxFault | undefined;
  let rest = text;
  for (let dropped = 0; dropped <= MAX_BROKEN_LINES; dropped++) {
    try {
      return { ...build(parseTOML(rest, { tomlVersion: "1.1" })), faults: fault ? [fault] : [] };
    } catch (error) {
      if (error instanceof RangeError) return tooDeep();
      if (!(error instanceof ParseError)) break;
      fault ??= { kind: "syntax", cause: `it isn't valid TOML (${error.message})`, offset: error.index };
      rest = blankLine(rest, error.index);
    }
  }
  return unparsed(fault?.cause ?? "it isn't valid TOML", fault?.offset);
}

/** Keeps every offset. A missing value is noticed only at the next token, which may be lines further on. */
function blankLine(text: string, offset: number): string {
  const before = text.slice(0, offset).trimEnd();
  const end = before.endsWith("=") ? before.length : text.slice(0, offset + 1).trimEnd().length;
  const start = text.lastIndexOf("\n", end - 1) + 1;
  const lineEnd = text.includes("\n", end) ? text.indexOf("\n", end) : text.length;
  return text.slice(0, start) + " ".repeat(lineEnd - start) + text.slice(lineEnd);
}

function build(program: AST.TOMLProgram): Pick<Parsed, "value" | "find"> {
  const root = {};
  const spots = spotsByPath();

  function put(path: Path, value: unknown, spot: Spot): void {
    if (path.length > MAX_DEPTH) throw new RangeError("too deep");
    let holder: Record<string | number, unknown> = root;
    for (const [depth, key] of path.entries()) {
      const isLast = depth === path.length - 1;
      if (!Object.hasOwn(holder, key)) {
        const inner = isLast ? value : typeof path[depth + 1] === "number" ? [] : {};
        // Plain assignment would treat `__proto__` as more than a key.
        Object.defineProperty(holder, key, { value: inner, enumerable: true, writable: true, configurable: true });
        spots.set(path.slice(0, depth + 1), isLast ? spot : { value: spot.key ?? spot.value });
      }
      holder = holder[key] as typeof holder;
    }
  }

  function putContent(path: Path, node: AST.TOMLContentNode, key?: Span): void {
    const value = node.type === "TOMLValue" ? node.value : node.type === "TOMLArray" ? [] : {};
    put(path, value, { value: spanOf(node), key });
    if (node.type === "TOMLArray")
      for (const [index, item] of node.elements.entries()) putContent([...path, index], item);
    if (node.type === "TOMLInlineTable") for (const pair of node.body) putPair(path, pair);
  }

  function putPair(table: Path, { key, value }: AST.TOMLKeyValue): void {
    const names = key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value));
    putContent([...table, ...names], value, spanOf(key.keys.at(-1) ?? key));
  }

  for (const node of program.body[0].body) {
    if (node.type === "TOMLKeyValue") putPair([], node);
    else {
      put(node.resolvedKey, {}, { value: spanOf(node) });
      for (const pair of node.body) putPair(node.resolvedKey, pair);
    }
  }
  return { value: root, find: spots.get };
}

function spanOf({ range: [start, end] }: { range: [number, number] }): Span {
  return { start, end };
}
