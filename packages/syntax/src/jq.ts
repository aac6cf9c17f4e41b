import type { Span } from "./tree.ts";

/** A word, a string or a symbol of a jq filter. A `group` is a pair of brackets, or `if … end`, with what lies between. */
export interface JqToken extends Span {
  kind: "word" | "number" | "string" | "symbol" | "group";
  /** The token as written. For a group, that is its opening token. */
  name: string;
  children: JqToken[];
}

const TOKEN = /#.*|("(?:[^"\\]|\\\((?:[^()]|\([^()]*\))*\)|\\[\s\S])*")|(\d+)|([$@]?\w+)|[=!<>|]=|\/\/|\S/g;
const MAX_DEPTH = 64;

export function tokenizeJq(text: string): JqToken[] {
  const top: JqToken[] = [];
  const open: JqToken[] = [];
  for (const { 0: name, 1: string, 2: number, 3: word, index: start } of text.matchAll(TOKEN)) {
    const end = start + name.length;
    const isKey = word !== undefined && text[start - 1] === ".";
    const kind = string ? "string" : number ? "number" : word ? "word" : "symbol";
    const token: JqToken = { kind, name, children: [], start, end };
    if (/^([)\]}]|end)$/.test(name) && !isKey) Object.assign(open.pop() ?? {}, { end });
    else if (!name.startsWith("#")) (open.at(-1)?.children ?? top).push(token);
    if (/^([([{]|if)$/.test(name) && !isKey && open.length < MAX_DEPTH)
      open.push(Object.assign(token, { kind: "group" }));
  }
  return top;
}
