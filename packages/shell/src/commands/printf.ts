import type { Text } from "../model.ts";

const MAX_OUTPUT = 32 * 1024 * 1024;
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", e: "\x1b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Backslash escapes, as `echo -e` and `printf` read them. */
export function decodeEscapes(text: string): string {
  return text.replace(/\\(?:x([\da-fA-F]{1,2})|(0[0-7]{0,3}|[0-7]{1,3})|([abefnrtv\\]))/g, (_, hex, octal, letter) => {
    if (letter) return ESCAPES[letter] ?? letter;
    return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
  });
}

export function printf(format: Text, values: readonly Text[]): Text {
  // Odd pieces are conversions, even ones the text between them.
  const pieces = format.text.split(/(%[-+ #\d.]{0,12}[a-zA-Z%])/);
  let exact = format.exact && values.every((value) => value.exact);
  let text = "";
  let next = 0;
  let work = 0;
  do {
    for (const [position, piece] of pieces.entries()) {
      if (position % 2 === 0) text += decodeEscapes(piece);
      else if (piece === "%%") text += "%";
      else {
        const value = values[next++]?.text ?? "";
        text += piece === "%b" ? decodeEscapes(value) : value;
        exact &&= piece === "%s" || piece === "%b" || (piece === "%d" && /^(0|[1-9]\d*)$/.test(value));
      }
    }
    work += format.text.length;
    if (work > MAX_OUTPUT) return { text, exact: false };
  } while (next > 0 && next < values.length);
  return { text, exact };
}
