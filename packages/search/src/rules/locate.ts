import type { Pattern, Rule } from "@canarygate/canaries";
import { escapeRegex, readText } from "@canarygate/files";
import type { Position } from "@canarygate/hosts";
import type { TextEdit } from "@canarygate/scanner";
import type { Search } from "../probe/search.ts";

/** Where a pattern is written. `file` is absent for the hook's own command. */
export interface Place {
  file?: string;
  source: string;
  start: number;
  end: number;
  position: Position;
}

const MAX_LENGTH = 2000;
/** Where one string ends a line and another starts the next, which Python takes for one string. */
export const LINE_JOINT: RegExp = /["'][ \t]*(?:#.*)?\r?\n\s*r?["']/;
const COMMENT = /^\s*(?:#|\/\/|\*|\/\*)/;

/** The hook's sources, and the files that it was seen to read. */
export function textsOf({ brief, traces }: Search): Array<{ file?: string; text: string }> {
  const read = traces.flatMap(({ trace }) =>
    trace.flatMap((event) => (event.kind === "path" && !/^(?:test|stat|enter)/.test(event.use) ? event.path : [])),
  );
  const others = [...new Set(read)].filter((path) => !brief.reading.sources.some(({ file }) => file === path));
  return [...brief.reading.sources, ...others.map((file) => ({ file, text: readText(file) ?? "" }))];
}

/** Finds a pattern in the hook's files, whatever quotes and escapes its source puts in it. */
export function locate(
  pattern: Pattern,
  near: Rule["near"],
  texts: ReturnType<typeof textsOf>,
  hook: Position,
): Place | undefined {
  const core = pattern.relation === "glob" ? pattern.pattern.replace(/^\*+|\*+$/g, "") : pattern.pattern;
  if (core.length > MAX_LENGTH || core === "") return undefined;
  // A string that isn't raw turns `\b` into a backspace.
  const pieces = core.replaceAll("\b", "\\b").match(/\\+.?|./gs) ?? [];
  const spelling = pieces.map(
    (piece) => `${piece.startsWith("\\") ? "\\\\*" : "\\\\?"}${escapeRegex(piece.replace(/^\\+(?=.)/, ""))}`,
  );
  // The loose regex is slow to compile, and most patterns stand just as they are.
  const [exact] = placesOf(new RegExp(escapeRegex(core), "g"), near, texts, hook);
  if (exact && exact.rank === 0) return exact;
  return placesOf(new RegExp(spelling.join(`(?:${LINE_JOINT.source}|["']{0,3}?)`), "g"), near, texts, hook)[0];
}

/** The matches outside comments. Whole strings are first, and of those the nearest. */
function placesOf(regex: RegExp, near: Rule["near"], texts: ReturnType<typeof textsOf>, hook: Position) {
  const places = texts.flatMap(({ file, text: source }) =>
    [...source.matchAll(regex)].slice(0, 50).flatMap(({ 0: written, index: start }) => {
      const end = start + written.length;
      const lineStart = source.lastIndexOf("\n", start - 1) + 1;
      if (COMMENT.test(source.slice(lineStart, start)) && !source.slice(lineStart, start).trim().startsWith("*"))
        return [];
      const line = lineOf(source, start);
      const position = file ? { file, line, column: start - lineStart + 1 } : hook;
      // A whole string, and not a few words of a message.
      const isDelimited =
        /(?:^|["'`/*|(\n]|[:=] ?|- )$/.test(source.slice(Math.max(start - 2, 0), start)) &&
        /^(?:$|["'`/*|)\t\r\n]| \]| \|)/.test(source.slice(end, end + 2));
      const distance = (file ?? "") === near.file ? Math.abs(line - near.line) : 10_000;
      return [{ file, source, start, end, position, rank: distance + (isDelimited ? 0 : 100_000) }];
    }),
  );
  return places.sort((a, b) => a.rank - b.rank);
}

function lineOf(source: string, offset: number): number {
  let line = 1;
  for (let at = source.indexOf("\n"); at >= 0 && at < offset; at = source.indexOf("\n", at + 1)) line++;
  return line;
}

export function writtenAt({ source, start, end }: Place): string {
  return source.slice(start, end);
}

export function editAt({ file, start, end }: Pick<Place, "file" | "start" | "end">, text: string): TextEdit {
  return { kind: "text", ...(file && { file }), start, end, text };
}

/** The line on which a rule stands and the few around it, where its comment and its message are. */
export function linesAround({ source, start }: Place): { above: string; own: string; below: string } {
  const lineStart = source.lastIndexOf("\n", start - 1) + 1;
  const [own = "", below = ""] = source.slice(lineStart, start + MAX_LENGTH).split("\n");
  const above =
    source
      .slice(Math.max(lineStart - MAX_LENGTH, 0), Math.max(lineStart - 1, 0))
      .split("\n")
      .at(-1) ?? "";
  return { above, own, below };
}
