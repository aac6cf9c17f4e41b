import { indexOrEnd, lineCounter } from "../text/lines.ts";
import type { Language } from "./languages/language.ts";
import { type Masked, mask } from "./mask.ts";

export interface TestCase {
  name: string;
  line: number;
  /** The source from the case's keyword to the end of its name. */
  head: string;
  /** The source that follows the name, without comments. */
  body: string;
}

export interface Marker {
  text: string;
  line: number;
  focuses: boolean;
  /** Whether tests still run under some condition, as with `skipif`. */
  conditional: boolean;
  /** The case that it applies to, or the first of them. */
  owner: TestCase | undefined;
}

/** The tests that one source text declares. */
export interface Outline {
  cases: TestCase[];
  markers: Marker[];
  uncommented: string;
}

interface PlacedCase extends TestCase {
  start: number;
  end: number;
}

const HEAD_REACH = 600;

export function outline(text: string, language: Language): Outline {
  const masked = mask(text, language.openings);
  const cases = casesIn(masked, language);
  return { cases, markers: markersIn(masked.code, language, cases), uncommented: masked.uncommented };
}

function casesIn(masked: Masked, language: Language): PlacedCase[] {
  const lineAt = lineCounter(masked.code);
  const heads = Array.from(masked.code.matchAll(language.cases), (match) => ({
    start: match.index,
    keywordEnd: match.index + match[0].length,
    declared: match.groups?.name,
    isAnnotation: "@#[".includes(match[0].charAt(0)),
  }));
  return heads.map(({ start, keywordEnd, declared, isAnnotation }, index) => {
    const limit = heads[index + 1]?.start ?? masked.code.length;
    const reach = Math.min(limit, keywordEnd + HEAD_REACH);
    const [name, length] = declared
      ? [declared, 0]
      : isAnnotation
        ? functionName(masked.code.slice(keywordEnd, reach))
        : title(masked.uncommented.slice(keywordEnd, reach));
    const nameEnd = keywordEnd + length;
    const end = nameEnd + bodyLength(masked.code.slice(nameEnd, limit), indentationAt(masked.code, start));
    const source = masked.uncommented;
    return {
      name,
      line: lineAt(start),
      head: source.slice(start, nameEnd),
      body: source.slice(nameEnd, end),
      start,
      end,
    };
  });
}

function functionName(code: string): [name: string, end: number] {
  const match = /\b(?:fn|func?|function|void|Task|def) (`[^`]{1,200}`|\w{1,200})/.exec(code);
  return match ? [match[1] ?? "", match.index + match[0].length] : ["", 0];
}

function title(source: string): [name: string, end: number] {
  const match = /^\s*(["'`])((?:\\.|(?!\1)[^\\])*)\1/.exec(source);
  return match ? [(match[2] ?? "").replaceAll("\\", ""), match[0].length] : ["", 0];
}

function indentationAt(code: string, offset: number): number {
  const before = code.slice(Math.max(0, offset - 120), offset);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return line.length - line.trimStart().length;
}

/** A body ends at the first line that is indented no deeper than its head, which holds in braced languages too. */
function bodyLength(code: string, indentation: number): number {
  for (let start = indexOrEnd(code, "\n", 0) + 1, end = 0; start < code.length; start = end + 1) {
    end = indexOrEnd(code, "\n", start);
    const content = code.slice(start, end).trimStart();
    if (content === "" || end - start - content.length > indentation || "{)]\"'`".includes(content.charAt(0))) continue;
    return content.startsWith("}") ? end : start;
  }
  return code.length;
}

function markersIn(code: string, language: Language, cases: PlacedCase[]): Marker[] {
  const lineAt = lineCounter(code);
  let next = 0;
  return Array.from(code.matchAll(language.markers), ({ 0: text, index, groups = {} }) => {
    while ((cases[next]?.start ?? index) < index) next++;
    const previous = cases[next - 1];
    const enclosing = previous && index < previous.end ? previous : undefined;
    return {
      text,
      line: lineAt(index),
      focuses: groups.focus !== undefined || /only|focus|solo/.test(text),
      conditional: isConditional(text, code, index, groups.inside !== undefined),
      owner: groups.inside ? enclosing : (enclosing ?? cases[next]),
    };
  });
}

function isConditional(marker: string, code: string, offset: number, isStatement: boolean): boolean {
  if (/if|unless|assume|importorskip|cfg_attr|abled(?:On|For|In)/i.test(marker)) return true;
  const line = code.slice(offset + marker.length, offset + 200).split("\n", 1)[0] ?? "";
  // An option or call that is given an expression, as in `skip: isWindows` or `test.skip(isWindows, "why")`.
  if (/^(?:: |\()(?!true\b)[!A-Za-z]/.test(line) && /^(?:test\.|testInfo\.)?(?:skip|fixme)$/.test(marker)) return true;
  const lead = code.slice(Math.max(0, offset - 300), offset).split("\n");
  if (/[?:] ?$/.test(lead.at(-1) ?? "")) return true;
  const nearby = lead.filter((text, index) => text.trim() !== "" || index === lead.length - 1).slice(-3);
  return isStatement && /\b(?:if|unless|else|elif|except|catch|rescue|case|guard)\b/.test(nearby.join(" ") + line);
}
