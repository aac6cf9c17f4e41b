import type { Unit } from "../trace/site.ts";
import type { Tracer } from "../trace/tracer.ts";
import { textValue, UNKNOWN } from "../trace/value.ts";

const QUOTED =
  /"((?:[^"\\\n]|\\.){1,500})"|'((?:[^'\\\n]|\\.){1,500})'|(?<=[=~(,[\s])\/(?![/* ])((?:[^/\\\n]|\\.){1,500})\/(?=[imx]*[\s,;.)\]])/g;
/** Perl's and Ruby's regexes with delimiters of their own. */
const MARKED_REGEX = /(?<![\w$@])(?:m|qr|%r)(?:\{((?:[^{}\n]|\{[\d,]+\}){1,500})\}|\/((?:[^/\\\n]|\\.){1,500})\/)/g;
const VARIABLE = /(?:\bENV(?:\.fetch)?|\b[Gg]etenv)[[{(]["']?(\w+)/g;
const EXIT = /\b[Ee]xit\s*\(?\s*([12])\b/g;

/** Takes strings, regexes, variables and exit codes from a language that isn't followed. */
export function readForeign(tracer: Tracer, unit: Unit): void {
  const siteOf = (match: RegExpExecArray) => ({
    ...unit.locate({ start: match.index, end: match.index + match[0].length }),
    exact: false,
  });
  const testRegex = (regex: string, match: RegExpExecArray) =>
    tracer.test({ subject: UNKNOWN, relation: "regex", patterns: textValue(regex), site: siteOf(match) });
  for (const match of unit.text.matchAll(MARKED_REGEX)) testRegex(match[1] ?? match[2] ?? "", match);
  for (const match of unit.text.matchAll(VARIABLE)) tracer.environment(match[1] ?? "", siteOf(match));
  for (const match of unit.text.matchAll(QUOTED)) {
    const [, double, single, regex] = match;
    if (regex) testRegex(regex, match);
    else tracer.literal((double ?? single ?? "").replace(/\\(["'\\])/g, "$1"), siteOf(match));
  }
  for (const match of unit.text.matchAll(EXIT)) tracer.status(Number(match[1]), siteOf(match), { reaches: true });
}
