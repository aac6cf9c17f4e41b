import { eastAsianWidth } from "get-east-asian-width";

const PLAIN = /^[ -~]*$/;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\u200c\u200d]/u;

/** The columns that escaped text takes. A full grapheme library would cost a scan a third of its time to load. */
export function widthOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (!ZERO_WIDTH.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

function split(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  const pieces: string[] = [];
  let piece = "";
  let used = 0;
  for (const character of word) {
    const needed = widthOf(character);
    if (used + needed > width && piece) {
      pieces.push(piece);
      piece = "";
      used = 0;
    }
    piece += character;
    used += needed;
  }
  return [...pieces, piece];
}

/** Breaks escaped text at spaces, and inside words that are wider than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  // A line that began with `::` would be a workflow command, so one column is kept for a backslash before it.
  const room = text.includes("::") ? width - 1 : width;
  for (const piece of text.split(" ").flatMap((word) => split(word, room))) {
    const joined = `${lines.at(-1)} ${piece}`;
    if (lines.length > 0 && widthOf(joined) <= room) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines.map((line) => line.replace(/^(\s*)::/, "$1\\::").trimEnd());
}
