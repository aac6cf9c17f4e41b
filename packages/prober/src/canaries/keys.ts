import type { Reading } from "@canarygate/scanner";
import { codeOf } from "../intent.ts";

/** Guesses, from a hook's code, at the shape of JSON that no schema describes: an MCP tool's input, or a state file. */

const ACCESS = /(?:\.get\(|\[)["'](\w+)["']|\.([A-Za-z_]\w*)(?![\w(/])/g;
const NOT_A_KEY =
  /^(?:json|md|txt|sh|py|js|claude|codex|gemini|env|environ|path|std\w+|length|tool_\w+|stop_hook_active|[A-Z_]+)$/;
const OPERAND = String.raw`[^\n=]{0,30}?(?:[=!]==?| = | in )\s*[("'[{ ]*([\w./@-]+)`;

/** The names of the properties that it reads from anything. */
export function keysRead(reading: Reading): string[] {
  const names = [...codeOf(reading).matchAll(ACCESS)].map(([, quoted, dotted]) => quoted ?? dotted ?? "");
  return [...new Set(names)].filter((name) => !NOT_A_KEY.test(name));
}

/** The values with which it compares this key, or a variable of the same name. */
export function valuesCompared(reading: Reading, key: string): Array<string | boolean | number> {
  const words = [...codeOf(reading).matchAll(usage(key, OPERAND, "gi"))].map(([, word = ""]) => word);
  return [...new Set(words)].map((word) =>
    /^(?:true|false|[1-9]\d*|0)$/i.test(word) ? JSON.parse(word.toLowerCase()) : word,
  );
}

export function holdsList(reading: Reading, key: string): boolean {
  const indexed = usage(key, String.raw`\??\[\]|[^\w\n]{0,12}\.(?:some|every|map|filter|forEach|find)\(`);
  const looped = new RegExp(String.raw`\bfor\b[^\n]{1,30}\b(?:in|of) [^\n ]{0,60}\b${key}\b`);
  return [indexed, looped].some((sign) => sign.test(codeOf(reading)));
}

export function holdsObject(reading: Reading, key: string): boolean {
  return usage(key, String.raw`\??\.(?!length|json)\w+(?![\w(])|["']\]\[|["'], *\{\}`).test(codeOf(reading));
}

function usage(key: string, following: string, flags?: string): RegExp {
  return new RegExp(String.raw`\b${key}\b(?:${following})`, flags);
}
