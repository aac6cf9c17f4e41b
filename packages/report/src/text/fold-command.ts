import { widthOf } from "./wrap.ts";

// Commands made only of plain words and quotes. In others, such as one with a comment, a break could change the meaning.
const FOLDABLE = /^(?:[^'"\\`#(<$]|<(?!<)|\$(?!['(])|\\.|'[^']*'|"(?:[^"\\`$]|\$[\w?]|\$\{\w+\}|\\.)*")*$/su;
const MAX_FOLDED_LENGTH = 20_000;
const SINGLE_QUOTED_PIECE = /./suy;
const PIECE = /\\.|\$\{[^}]*\}|\$(?:\w+|.)|\d*[&|;<>]+\d*|./suy;

/** What no break may cut: an escape, a variable, an operator, or one character. */
interface Piece {
  text: string;
  /** The quote that is open after it. */
  quote: string;
}

function piecesOf(command: string): Piece[] {
  const pieces: Piece[] = [];
  let quote = "";
  for (let at = 0; at < command.length; ) {
    const pattern = quote === "'" ? SINGLE_QUOTED_PIECE : PIECE;
    pattern.lastIndex = at;
    const text = pattern.exec(command)?.[0] ?? command.slice(at);
    if (text === quote) quote = "";
    else if (!quote && (text === "'" || text === '"')) quote = text;
    pieces.push({ text, quote });
    at += text.length;
  }
  return pieces;
}

const endsWord = ({ text, quote }: Piece) => text === " " && !quote;
const endsPhrase = ({ text }: Piece) => /^[ ,/]$/.test(text);

/** How many pieces go on a line: up to the end of a word if there is one, else of a phrase, else all that fit. */
function lineLength(pieces: readonly Piece[], room: number): number {
  let used = 0;
  const overflow = pieces.findIndex(({ text }) => {
    used += widthOf(text);
    return used > room;
  });
  if (overflow === -1) return pieces.length;
  const fitting = pieces.slice(0, Math.max(1, overflow));
  return fitting.findLastIndex(endsWord) + 1 || fitting.findLastIndex(endsPhrase) + 1 || fitting.length;
}

/** Breaks a POSIX shell command into lines that can be pasted as one, using the shell's own continuation. */
export function foldCommand(command: string, indent: number, width: number): string[] {
  const margin = " ".repeat(indent);
  if (command.length > MAX_FOLDED_LENGTH || !FOLDABLE.test(command)) return [margin + command];

  const pieces = piecesOf(command);
  const lines: string[] = [];
  // A line that starts inside a word can't be indented.
  for (let lead = margin; pieces.length > 0; ) {
    // The room leaves four columns: for a closing quote, the backslash and the empty quotes below.
    const taken = pieces.splice(0, lineLength(pieces, width - lead.length - 4));
    const last = taken.at(-1) ?? { text: "", quote: "" };
    const reopened = last.quote === "'" ? "'" : "";
    const line = lead + taken.map(({ text }) => text).join("") + (pieces.length > 0 ? `${reopened}\\` : "");
    // Empty quotes keep a line from reading as a workflow command. They mean nothing inside double quotes either.
    lines.push(line.replace(/^(\s*:):/, '$1"":'));
    lead = endsWord(last) ? margin : reopened;
  }
  return lines;
}
