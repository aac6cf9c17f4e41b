import { indexOrEnd } from "../text/lines.ts";

/** Two views of a source text, each as long as the original and with the same lines. */
export interface Masked {
  /** Comments are blanked. */
  uncommented: string;
  /** Strings are blanked as well, but for their first character. */
  code: string;
}

const SPACE = 32;
const LINE_FEED = 10;

/**
 * `openings` finds where comments and strings begin, and says by a named group how each one ends:
 * - `comment` at the end of the line, and `block` at the end of a block comment;
 * - `quote` at the same quote or the end of the line, and `long` at the same quote only, both minding backslashes;
 * - `raw` at the same text, `hashes` at a quote and those hashes, and `tag` at that word;
 * - `template` and `regex` as in JavaScript;
 * - with no group, the match is the whole literal.
 */
export function mask(text: string, openings: RegExp): Masked {
  const uncommented = Buffer.from(text, "utf16le");
  const code = Buffer.from(uncommented);
  const blank = (view: Buffer, start: number, end: number) => {
    for (let index = start; index < end; index++) {
      if (text.charCodeAt(index) === LINE_FEED) continue;
      view[2 * index] = SPACE;
      view[2 * index + 1] = 0;
    }
  };
  openings.lastIndex = 0;
  for (let opening = openings.exec(text); opening; opening = openings.exec(text)) {
    const groups = opening.groups ?? {};
    const end = Math.min(endOf(text, openings.lastIndex, groups), text.length);
    const isComment = (groups.comment ?? groups.block) !== undefined;
    if (isComment) blank(uncommented, opening.index, end);
    blank(code, isComment ? opening.index : opening.index + 1, end);
    openings.lastIndex = end;
  }
  return { uncommented: uncommented.toString("utf16le"), code: code.toString("utf16le") };
}

function endOf(text: string, from: number, groups: Record<string, string | undefined>): number {
  const past = (closer: string) => indexOrEnd(text, closer, from) + closer.length;
  if (groups.comment) return indexOrEnd(text, "\n", from);
  if (groups.block) return past(groups.block === "=begin" ? "\n=end" : "*/");
  if (groups.quote) return endOfQuoted(text, from, groups.quote, true);
  if (groups.long) return endOfQuoted(text, from, groups.long, false);
  if (groups.raw) return past(groups.raw);
  if (groups.hashes !== undefined) return past(`"${groups.hashes}`);
  if (groups.tag !== undefined) return past(groups.tag || ')"');
  if (groups.template) return endOfTemplate(text, from);
  if (groups.regex) return endOfRegex(text, from);
  return from;
}

function endOfQuoted(text: string, from: number, quote: string, endsWithLine: boolean): number {
  for (let index = from; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === "\n" && endsWithLine) return index;
    else if (character === quote[0] && text.startsWith(quote, index)) return index + quote.length;
  }
  return text.length;
}

function endOfTemplate(text: string, from: number): number {
  const awaited = ["`"];
  for (let index = from; index < text.length; index++) {
    const character = text[index];
    const closer = awaited.at(-1);
    if (character === "\\") index++;
    else if (character === closer) awaited.pop();
    else if (character === "{" && (closer === "}" || (text[index - 1] === "$" && text[index - 2] !== "\\")))
      awaited.push("}");
    else if (character === "`") awaited.push("`");
    else if (closer === "}" && (character === '"' || character === "'"))
      index = endOfQuoted(text, index + 1, character, true) - 1;
    if (awaited.length === 0) return index + 1;
  }
  return text.length;
}

function endOfRegex(text: string, from: number): number {
  let inClass = false;
  for (let index = from; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === "\n") return index;
    else if (character === "/" && !inClass) return index + 1;
    else if (character === "[" || character === "]") inClass = character === "[";
  }
  return text.length;
}
