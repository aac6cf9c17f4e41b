// Controls, bidi and other invisible marks, lone surrogates and what XML forbids. Joiners stay: scripts need them.
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;
// CI runners obey `::name::` at the start of a line, and `##[name]`, `##vso[name]` or `##teamcity[name]` anywhere in one.
const RUNNER_COMMAND = /(?<=#)#(?=(?:vso|teamcity)?\[)|:(?<=^\s*:)(?=:)/gi;
const NAMED: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function unicodeEscape(text: string): string {
  return text
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}

/** One line in which nothing can steer a terminal or a CI runner. What could is spelled out, as in `\u001b`. */
export function escapeText(text: string): string {
  return text
    .replace(INVISIBLE, (found) => NAMED[found] ?? unicodeEscape(found))
    .replace(RUNNER_COMMAND, unicodeEscape);
}

/** Indented JSON that is as safe to print as `escapeText`, and parses back to the same value. */
export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).split("\n").map(escapeText).join("\n")}\n`;
}
