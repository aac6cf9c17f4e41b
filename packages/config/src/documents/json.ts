import { parseJson as parseStrictly } from "@canarygate/files";
import type { Path } from "@canarygate/hosts";
import { createScanner, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { MAX_DEPTH, nestsTooDeep, type Parsed, type Span, type SyntaxFault, tooDeep, unparsed } from "./syntax.ts";

const CAUSES: Record<string, string> = {
  InvalidSymbol: "it has text that isn't JSON; strings and keys need double quotes",
  PropertyNameExpected: "a key in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "it has text after the end of the JSON",
  UnexpectedEndOfString: "a string isn't closed on its line",
  UnexpectedEndOfComment: "a comment isn't closed",
  InvalidEscapeCharacter: "a string has an invalid escape; write a backslash as \\\\",
  InvalidUnicode: "a string has an invalid \\u escape",
  InvalidCharacter: "a string holds a raw control character, such as a tab",
};

/** Reads JSON, and as much as can be recovered of what only resembles it. */
export function parseJson(text: string): Parsed {
  const strict = parseStrictly(text);
  if (nestsTooDeep(strict)) return tooDeep();
  let tree: Node | undefined;
  // Most files are only looked up in, so a valid one gets its tree when a position is first asked for.
  const root = () => (tree ??= parseTree(text));
  const lookUps: Pick<Parsed, "find" | "repeatedKeys"> = {
    find(path) {
      const node = findNode(root(), path);
      const key = node?.parent?.type === "property" ? node.parent.children?.[0] : undefined;
      return node && { value: spanOf(node), key: key && spanOf(key) };
    },
    repeatedKeys: () => repeatsIn(root(), []),
  };
  if (strict !== undefined) return { value: strict, faults: [], ...lookUps };

  const { comments, trailingCommas, depth } = scanTokens(text);
  if (depth > MAX_DEPTH) return tooDeep();
  if (text.trim() === "") return { ...unparsed(""), faults: [{ kind: "empty", cause: "it is empty", offset: 0 }] };
  const errors: ParseError[] = [];
  tree = parseTree(text, errors, { allowTrailingComma: true });
  const [[comment], [comma], [error]] = [comments, trailingCommas, errors];
  const faults: SyntaxFault[] = [];
  if (comment) faults.push({ kind: "comment", cause: "it has a comment", offset: comment.start });
  if (comma !== undefined) faults.push({ kind: "trailing-comma", cause: "it has a trailing comma", offset: comma });
  if (error || faults.length === 0) {
    const cause = (error && CAUSES[printParseErrorCode(error.error)]) ?? "it isn't valid JSON";
    faults.push({ kind: "syntax", cause, offset: error?.offset ?? 0 });
  }
  return { value: tree && plainValue(tree), faults, ...lookUps };
}

/** The parser's own objects have no prototype. */
function plainValue(node: Node): unknown {
  return structuredClone(getNodeValue(node));
}

export interface Tokens {
  comments: Span[];
  commas: number[];
  trailingCommas: number[];
  depth: number;
}

/** What the tree leaves out. It needs no recursion, so it is safe on any text. */
export function scanTokens(text: string): Tokens {
  const tokens: Tokens = { comments: [], commas: [], trailingCommas: [], depth: 0 };
  const scanner = createScanner(text);
  const open: string[] = [];
  let comma: number | undefined;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const first = text.charAt(start);
    if (first === "/" && end - start > 1) tokens.comments.push({ start, end });
    else if (first.trim() !== "") {
      if (first === "{" || first === "[") tokens.depth = Math.max(tokens.depth, open.push(first === "{" ? "}" : "]"));
      if (first === open.at(-1)) open.pop();
      if ((first === "}" || first === "]") && comma !== undefined) tokens.trailingCommas.push(comma);
      comma = first === "," ? start : undefined;
      if (comma !== undefined) tokens.commas.push(comma);
    }
  }
  return tokens;
}

/** Of repeated keys it takes the last, as `JSON.parse` does. */
export function findNode(root: Node | undefined, path: Path): Node | undefined {
  let node = root;
  for (const key of path) {
    if (node?.type === "array") node = node.children?.[Number(key)];
    else node = node?.children?.findLast((property) => property.children?.[0]?.value === String(key))?.children?.[1];
  }
  return node;
}

export function spanOf({ offset, length }: Node): Span {
  return { start: offset, end: offset + length };
}

function repeatsIn(node: Node | undefined, path: Path): Array<{ path: Path; offset: number }> {
  const children = node?.children ?? [];
  if (node?.type === "array") return children.flatMap((item, index) => repeatsIn(item, [...path, index]));
  const last = new Map(children.map((property) => [property.children?.[0]?.value, property]));
  return children.flatMap((property) => {
    const [key, value] = property.children ?? [];
    const at = [...path, String(key?.value)];
    return last.get(key?.value) === property ? repeatsIn(value, at) : [{ path: at, offset: property.offset }];
  });
}
