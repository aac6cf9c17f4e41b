import { lookUp } from "../common/values.ts";
import type { Matcher } from "../model/matcher.ts";
import { type Aliases, invalidRegex, regexMatcher } from "./matchers.ts";

const SPELLINGS: Record<string, string> = {
  "\\A": "^",
  "\\z": "$",
  "(?P<": "(?<",
  "[:alpha:]": "A-Za-z",
  "[:alnum:]": "A-Za-z0-9",
  "[:digit:]": "0-9",
  "[:lower:]": "a-z",
  "[:upper:]": "A-Z",
  "[:space:]": "\\s",
  "[:word:]": "\\w",
};
const TOKEN = /\\.|\(\?<?[=!]|\(\?P<|\(\?[imsUuR-]+[:)]|\[:\w{1,6}:\]/g;

/** Rust's regex syntax, in JavaScript's. A flag is taken to hold for the whole pattern. */
export function rustRegex(pattern: string, aliases: Aliases): Matcher {
  const tokens = pattern.match(TOKEN) ?? [];
  if (tokens.some((token) => /^\(\?<?[=!]/.test(token))) return invalidRegex("look-around is not supported");
  if (tokens.some((token) => /^\\[1-9k]/.test(token))) return invalidRegex("back-references are not supported");
  const unknown = tokens.find((token) => /^\\(?![aftnrvxuUpPdDsSwWAzbB])[A-Za-z0]/.test(token));
  if (unknown) return invalidRegex(`${unknown} is not supported`);
  const bare = pattern.replace(/\\[pPxu]\{|\\.|\[[^\]]{0,200}\]/g, "");
  if (/\{(?! ?\d+ ?(, ?\d* ?)?\})/.test(bare)) return invalidRegex("a { that starts no count needs a backslash");
  const source = pattern.replace(TOKEN, (token) => {
    const isFlags = /^\(\?.+[:)]$/.test(token);
    return lookUp(SPELLINGS, token) ?? (isFlags ? (token.endsWith(":") ? "(?:" : "") : token);
  });
  const ignoresCase = tokens.some((token) => /^\(\?[msUuR]*i/.test(token));
  const usesUnicode = tokens.some((token) => /^\\[pP]/.test(token));
  // Rust repeats a repeat, as in `mcp__.**`, where JavaScript refuses to.
  return regexMatcher(
    source.replace(/(?<!\\)\*[*+]+/g, "*"),
    aliases,
    `${ignoresCase ? "i" : ""}${usesUnicode ? "u" : ""}`,
  );
}
