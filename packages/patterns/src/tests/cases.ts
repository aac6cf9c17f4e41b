import { indexOrEnd, lineCounter } from "../text/lines.ts";
import type { Masked } from "./mask.ts";

export interface TestCase {
  name: string;
  line: number;
  start: number;
  nameEnd: number;
  end: number;
  /** The source that follows the name, without comments. */
  body: string;
  /** Whether other cases are declared inside it, in which case `body` stops at the first. */
  isParent: boolean;
}

type Name = [name: string, length: number];

const NAME_REACH = 600;
const MAX_INDENTATION = 120;

export function casesIn({ code, uncommented }: Masked, declarations: RegExp): TestCase[] {
  const lineAt = lineCounter(code);
  const heads = Array.from(code.matchAll(declarations), ({ 0: keyword, index: start, groups }) => ({
    keyword,
    start,
    declaredName: groups?.name,
    indentation: indentationAt(code, start),
  }));
  return heads.map(({ keyword, start, declaredName, indentation }, index) => {
    const next = heads[index + 1];
    const limit = next?.start ?? code.length;
    const keywordEnd = start + keyword.length;
    const rest = code.slice(keywordEnd, limit);
    const [name, length] = declaredName
      ? [declaredName, 0]
      : nameAfter(keyword, rest, uncommented.slice(keywordEnd, limit));
    const nameEnd = keywordEnd + length;
    const end = nameEnd + bodyLength(rest.slice(length), indentation);
    const isParent = next !== undefined && end === limit && next.indentation > indentation;
    return { name, line: lineAt(start), start, nameEnd, end, body: uncommented.slice(nameEnd, end), isParent };
  });
}

function nameAfter(keyword: string, code: string, source: string): Name {
  if ("@#[".includes(keyword.charAt(0))) return functionName(code.slice(0, NAME_REACH));
  // In `it.each(table)("title")` and `it.skipIf(condition)("title")`, the title belongs to the second call.
  const skipped = /(?:each|for|If) ?\($/.test(keyword) ? endOfArguments(code) + 1 : 0;
  const [name, length] = title(source.slice(skipped, skipped + NAME_REACH));
  return [name, length && skipped + length];
}

function endOfArguments(code: string): number {
  let index = 0;
  for (let depth = 1; depth > 0 && index < code.length; index++) {
    if (code[index] === "(") depth++;
    else if (code[index] === ")") depth--;
  }
  return index;
}

function functionName(code: string): Name {
  const match = /\b(?:fn|func?|function|void|Task|def) (`[^`]{1,200}`|\w{1,200})/.exec(code);
  return match ? [match[1] ?? "", match.index + match[0].length] : ["", 0];
}

function title(source: string): Name {
  const match = /^\s*(["'`])((?:\\.|(?!\1)[^\\])*)\1/.exec(source);
  return match ? [(match[2] ?? "").replaceAll("\\", ""), match[0].length] : ["", 0];
}

export function indentationOf(line: string): number {
  return line.length - line.trimStart().length;
}

function indentationAt(code: string, offset: number): number {
  const before = code.slice(Math.max(0, offset - MAX_INDENTATION), offset);
  return indentationOf(before.slice(before.lastIndexOf("\n") + 1));
}

/** A body ends at the first line that is indented no deeper than its head, which holds in braced languages too. */
function bodyLength(code: string, indentation: number): number {
  for (let start = indexOrEnd(code, "\n", 0) + 1, end = 0; start < code.length; start = end + 1) {
    end = indexOrEnd(code, "\n", start);
    const line = code.slice(start, end);
    const depth = indentationOf(line);
    if (depth === line.length || depth > indentation || "{)]\"'`".includes(line.charAt(depth))) continue;
    return line[depth] === "}" ? end : start;
  }
  return code.length;
}
