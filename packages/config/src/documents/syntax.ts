import type { Flaw, Path } from "@canarygate/hosts";

/** Far deeper than any settings, and far short of what overflows a recursive parser's stack. */
export const MAX_DEPTH = 100;

export interface Span {
  start: number;
  end: number;
}

/** Where a value stands in a text, with its key if it has one. */
export interface Spot {
  value: Span;
  key?: Span;
}

export interface SyntaxFlaw {
  kind: Flaw["kind"];
  cause: string;
  offset: number;
}

/** What each syntax's parser gives. */
export interface Parsed {
  value: unknown;
  flaws: SyntaxFlaw[];
  find(path: Path): Spot | undefined;
  repeatedKeys?(): Array<{ path: Path; offset: number }>;
}

export function unparsed(cause: string, offset = 0, kind: Flaw["kind"] = "syntax"): Parsed {
  return { value: undefined, flaws: [{ kind, cause, offset }], find: () => undefined };
}

/** The limit is ours, so it says nothing of what a host does with the file. */
export function tooDeep(): Parsed {
  return unparsed(`it nests deeper than the limit of ${MAX_DEPTH} levels`, 0, "unreadable");
}

export function nestsTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => nestsTooDeep(inner, depth + 1));
}

export function syntaxOf(file: string): "json" | "toml" | "front-matter" {
  if (/\.toml$/i.test(file)) return "toml";
  return /\.md$/i.test(file) ? "front-matter" : "json";
}
