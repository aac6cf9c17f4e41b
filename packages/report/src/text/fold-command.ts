import { widthOf } from "./wrap.ts";

// Commands made only of plain words and quotes. In others, such as those with a comment, a break could change the meaning.
const FOLDABLE = /^(?:[^'"\\`#(<$]|<(?!<)|\$(?!['(])|\\.|'[^']*'|"(?:[^"\\`$]|\$[\w?]|\$\{\w+\}|\\.)*")*$/su;
// The pieces that no break may cut: an escape, a variable, an operator, or one character.
const SINGLE_QUOTED_PIECE = /./suy;
const PIECE = /\\.|\$\{[^}]*\}|\$(?:\w+|.)|\d*[&|;<>]+\d*|./suy;
const MAX_FOLDED_LENGTH = 20_000;

/**
 * Breaks a POSIX shell command into lines that can be pasted as one, using the shell's own continuation.
 * Only the first line is indented, since a break may fall inside a word.
 */
export function foldCommand(command: string, indent: number, width: number): string[] {
  const lines: string[] = [];
  let line = " ".repeat(indent);
  const fits = indent + widthOf(command) <= width;
  if (fits || command.length > MAX_FOLDED_LENGTH || !FOLDABLE.test(command)) return [line + command];

  let quote = "";
  for (let at = 0; at < command.length; ) {
    const pattern = quote === "'" ? SINGLE_QUOTED_PIECE : PIECE;
    pattern.lastIndex = at;
    const piece = pattern.exec(command)?.[0] ?? command.slice(at);
    if (line.trim() && widthOf(line + piece) > width - 2) {
      lines.push(quote === "'" ? `${line}'\\` : `${line}\\`);
      line = quote === "'" ? "'" : "";
    }
    // An empty pair of quotes keeps a line from reading as a workflow command.
    if (piece === ":" && line.trim() === ":") line += quote === '"' ? '""' : "''";
    line += piece;
    at += piece.length;
    if (piece === quote) quote = "";
    else if (!quote && (piece === "'" || piece === '"')) quote = piece;
  }
  return [...lines, line];
}
