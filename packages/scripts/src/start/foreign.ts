import type { Reader } from "../facts/reader.ts";
import type { Unit } from "../facts/site.ts";
import { textValue, UNKNOWN } from "../facts/value.ts";

const QUOTED =
  /"((?:[^"\\\n]|\\.){1,500})"|'((?:[^'\\\n]|\\.){1,500})'|(?<=[=~(,[\s])\/(?![/* ])((?:[^/\\\n]|\\.){1,500})\/(?=[imx]*[\s,;.)\]])/g;
/** Perl's and Ruby's regexes with delimiters of their own. */
const MARKED_REGEX = /(?<![\w$@])(?:m|qr|%r)(?:\{((?:[^{}\n]|\{[\d,]+\}){1,500})\}|\/((?:[^/\\\n]|\\.){1,500})\/)/g;
const VARIABLE = /(?:\bENV(?:\.fetch)?|\b[Gg]etenv)[[{(]["']?(\w+)/g;
const EXIT = /\b[Ee]xit\s*\(?\s*([12])\b/g;

/** Takes strings, regexes, variables and exit codes from a language that isn't followed. */
export function readForeign(reader: Reader, unit: Unit): void {
  const siteOf = (match: RegExpExecArray) => ({
    ...unit.locate({ start: match.index, end: match.index + match[0].length }),
    exact: false,
  });
  const testRegex = (regex: string, match: RegExpExecArray) =>
    reader.test({ subject: UNKNOWN, relation: "regex", patterns: textValue(regex), site: siteOf(match) });
  for (const match of unit.text.matchAll(MARKED_REGEX)) testRegex(match[1] ?? match[2] ?? "", match);
  for (const match of unit.text.matchAll(VARIABLE)) reader.environment(match[1] ?? "", siteOf(match));
  for (const match of unit.text.matchAll(QUOTED)) {
    const [, double, single, regex] = match;
    if (regex) testRegex(regex, match);
    else reader.literal((double ?? single ?? "").replace(/\\(["'\\])/g, "$1"), siteOf(match));
  }
  for (const match of unit.text.matchAll(EXIT)) reader.status(Number(match[1]), siteOf(match), { reaches: true });
}
