import type { Dialect } from "./token.ts";

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]{1,5}\}|[0-3][0-7]{2}|\r\n|[\s\S])/g;
const SIMPLE: Record<string, string> = {
  n: "\n",
  t: "\t",
  r: "\r",
  b: "\b",
  f: "\f",
  v: "\v",
  0: "\0",
  "\n": "",
  "\r\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
};

/** Resolves backslash escapes. Python keeps the backslash of one that it doesn't know, and JavaScript drops it. */
export function resolveEscapes(text: string, dialect: Dialect): string {
  return text.replace(ESCAPE, (written) => {
    const body = written.slice(1);
    if (/^[xu]./.test(body)) return String.fromCodePoint(Number.parseInt(body.replace(/[xu{}]/g, ""), 16));
    if (/^\d{3}$/.test(body)) return String.fromCharCode(Number.parseInt(body, 8));
    return SIMPLE[body] ?? (dialect === "python" ? written : body);
  });
}
