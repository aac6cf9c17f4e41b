import type { FileFault, Path } from "@canarygate/hosts";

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

export interface SyntaxFault {
  kind: FileFault["kind"];
  cause: string;
  offset: number;
}

/** One of a `SettingsDocument`'s `readings`. */
export interface Reading {
  value?: unknown;
  fault?: SyntaxFault;
}

/** What each syntax's parser gives. */
export interface Parsed {
  value: unknown;
  faults: SyntaxFault[];
  readings?: { strict: Reading; loose: Reading };
  find(path: Path): Spot | undefined;
  repeatedKeys?(): Array<{ path: Path; offset: number }>;
}

/** Where each value stands, for a parser that finds that out as it goes. */
export function spotsByPath(): { set(path: Path, spot: Spot): void; get: Parsed["find"] } {
  const spots = new Map<string, Spot>();
  const idOf = (path: Path) => JSON.stringify(path.map(String));
  return { set: (path, spot) => void spots.set(idOf(path), spot), get: (path) => spots.get(idOf(path)) };
}

export function unparsed(cause: string, offset = 0, kind: FileFault["kind"] = "syntax"): Parsed {
  return { value: undefined, faults: [{ kind, cause, offset }], find: () => undefined };
}

/** The limit is ours, so it says nothing of what a host does with the file. */
export function tooDeep(): Parsed {
  return unparsed(`it nests deeper than the limit of ${MAX_DEPTH} levels`, 0, "unreadable");
}

export function nestsTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => nestsTooDeep(inner, depth + 1));
}

export function syntaxOf(file: string): "json" | "toml" | "starlark" | "front-matter" {
  if (/\.(?:rules?|codexpolicy|star)$/i.test(file)) return "starlark";
  if (/\.toml$/i.test(file)) return "toml";
  return /\.md$/i.test(file) ? "front-matter" : "json";
}
