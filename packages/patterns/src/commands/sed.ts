import type { EditCommand, TextChange } from "@canarygate/shell";
import { expandReplacement, toRegExp } from "./dialects.ts";

interface Line {
  /** Undefined once it is deleted. */
  text: string | undefined;
  above: string;
  below: string;
}

/** The text after sed's `s`, `d`, `a`, `i` and `c`, or Perl's `s`. */
export function runSed(text: string, changes: readonly TextChange[]): string {
  const ending = text.endsWith("\n") ? "\n" : "";
  const body = text.slice(0, text.length - ending.length);
  const spansLines = changes.some(({ source: { dialect, pattern, flags } }) => {
    return dialect === "perl" && (pattern?.includes("\\n") || flags?.includes("s"));
  });
  const lines = (spansLines ? [text] : body.split("\n")).map((line): Line => ({ text: line, above: "", below: "" }));
  for (const { source, to } of changes) applyStep(source, to, lines);
  const edited = lines
    .map(({ above, text, below }) => above + (text === undefined ? "" : `${text}\n`) + below)
    .join("");
  return ending && !spansLines ? edited : edited.slice(0, -1);
}

function applyStep(step: EditCommand, added: string, lines: Line[]): void {
  const substitute = step.command === "s" ? substitution(step) : undefined;
  const isSelected = selector(step, lines.length);
  let wasSelected = false;
  for (const [index, line] of lines.entries()) {
    if (line.text === undefined) continue;
    const selected = isSelected(line.text, index + 1) !== step.negated;
    const continuesRange = wasSelected && step.addresses.length > 1;
    wasSelected = selected;
    if (!selected) continue;
    if (substitute) line.text = substitute(line.text);
    else if (step.command === "a") line.below += `${added}\n`;
    else if (step.command === "i") line.above += `${added}\n`;
    else line.text = step.command === "c" && !continuesRange ? added : undefined;
  }
}

function substitution({
  pattern,
  replacement = "",
  flags = "",
  dialect,
  addresses,
}: EditCommand): (line: string) => string {
  // An empty pattern repeats the address's.
  const regex = toRegExp(pattern || (addresses.at(-1) ?? "").slice(1, -1), dialect, `g${flags}`);
  const first = Number(/\d+/.exec(flags)?.[0] ?? 1);
  return (line) => {
    let count = 0;
    return line.replace(regex, (...groups: [string, ...unknown[]]) => {
      const replaces = ++count === first || (count > first && flags.includes("g"));
      return replaces ? expandReplacement(replacement, dialect, groups.slice(0, -2)) : groups[0];
    });
  };
}

type LineTest = (text: string, number: number) => boolean;

/** Must be asked about lines in order, as a range remembers that it is open. */
function selector({ addresses: [first, last], dialect }: EditCommand, lineCount: number): LineTest {
  const testOf = (address: string): LineTest => {
    if (!address.startsWith("/")) return (_, number) => number === (address === "$" ? lineCount : Number(address));
    const regex = toRegExp(address.slice(1, address.lastIndexOf("/")), dialect, address.endsWith("I") ? "i" : "");
    return (text) => regex.test(text);
  };
  if (first === undefined) return () => true;
  const opens = testOf(first);
  if (last === undefined) return opens;
  const closes = testOf(last);
  let openedAt = first === "0" ? 0 : undefined;
  return (text, number) => {
    if (openedAt === undefined && !opens(text, number)) return false;
    openedAt ??= number;
    const isCounted = /^\+?\d/.test(last);
    const lastNumber = Number(last) + (last.startsWith("+") ? openedAt : 0);
    if (isCounted ? number >= lastNumber : number > openedAt && closes(text, number)) openedAt = undefined;
    return true;
  };
}
