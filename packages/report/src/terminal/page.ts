import picocolors from "picocolors";
import type { TerminalOptions } from "../model/options.ts";
import type { Digest } from "../summary/digest.ts";
import type { Section } from "../summary/sections.ts";
import type { Tone } from "../summary/status.ts";
import type { Table } from "../summary/table.ts";
import { escapeText } from "../text/escape.ts";
import { foldCommand } from "../text/fold-command.ts";
import { pad, widthOf, wrap } from "../text/wrap.ts";

type Style = Tone | "title" | "plain";

const DEFAULT_WIDTH = 120;
const MIN_WIDTH = 30;
/** With less room than this beside the other columns, a table's last column goes below them. */
const MIN_LAST_COLUMN = 30;
const GAP = "  ";

/** Lays out text for a terminal. All that it is given is escaped and made to fit. */
export class Page {
  readonly #lines: string[] = [];
  readonly #width: number;
  readonly #styles: Record<Style, (text: string) => string>;

  constructor(options: TerminalOptions) {
    const { green, red, yellow, dim, bold } = picocolors.createColors(options.color ?? false);
    this.#width = Math.max(MIN_WIDTH, options.width ?? DEFAULT_WIDTH);
    this.#styles = { good: green, bad: red, doubt: yellow, quiet: dim, title: bold, plain: String };
  }

  /** An empty line between two parts. */
  gap(): void {
    if (this.#lines.at(-1)) this.#lines.push("");
  }

  /** `lead` stands before the first line, and the others are indented to match. */
  text(text: string, style: Style = "plain", lead = ""): void {
    for (const [index, line] of wrap(escapeText(text), this.#width - lead.length).entries()) {
      this.#lines.push(((index === 0 ? lead : " ".repeat(lead.length)) + this.#styles[style](line)).trimEnd());
    }
  }

  command(command: string, indent: number): void {
    this.text("replay it in isolation:", "plain", " ".repeat(indent));
    const script = command.split("\n").map(escapeText);
    // Indenting a command of several lines would change the text inside its quotes.
    const lines = script.length > 1 ? script : foldCommand(escapeText(command), indent + 2, this.#width);
    this.#lines.push(...lines.map(this.#styles.quiet));
  }

  /** A unified diff. Its lines are not wrapped, since that would change what they say. */
  diff(diff: string): void {
    const styles: Record<string, Style> = { "+": "good", "-": "bad", " ": "plain" };
    this.gap();
    for (const line of diff.replace(/\n$/, "").split("\n")) {
      const style = /^(?:\+\+\+|---) /.test(line) ? undefined : styles[line.charAt(0)];
      this.#lines.push(this.#styles[style ?? "quiet"](line.split("\t").map(escapeText).join("\t")));
    }
  }

  table({ head, rows }: Table): void {
    if (rows.length === 0) return;
    const all = [{ cells: head, tone: "title" as const }, ...rows].map(({ cells, tone }) => ({
      cells: cells.map(escapeText),
      tone,
    }));
    // One very long name must not squeeze the evidence of every row.
    const widths = head.slice(0, -1).map((title, column) => {
      const fitting = all
        .map(({ cells }) => widthOf(cells[column] ?? ""))
        .filter((width) => width <= this.#width * 0.45);
      return Math.max(title.length, ...fitting);
    });
    this.gap();
    for (const { cells, tone } of all) this.#row(cells, widths, tone);
  }

  #row(cells: readonly string[], widths: readonly number[], tone: Style): void {
    const indent = widths.reduce((sum, width) => sum + width + GAP.length, 0);
    const [name = "", ...rest] = cells.slice(0, -1);
    const paint = (text: string, column: number) =>
      tone === "title" || column === widths.length - 1 ? this.#styles[tone](text) : text;
    const beside = this.#width - indent >= MIN_LAST_COLUMN;
    const ownLine = widthOf(name) > (widths[0] ?? 0) || indent - GAP.length > this.#width;
    if (ownLine) this.text(name);
    const columns = [ownLine ? "" : name, ...rest].map((cell, column) => {
      const padding = column === 0 && ownLine && !beside ? "" : pad(cell, widths[column] ?? 0).slice(cell.length);
      return paint(cell, column) + padding;
    });
    const last = cells.at(-1) ?? "";
    if (!beside) {
      this.#lines.push(columns.join(GAP).trimEnd());
      if (tone !== "title") this.text(last, "plain", "    ");
      return;
    }
    for (const [index, line] of wrap(last, this.#width - indent).entries()) {
      const lead = index === 0 ? columns.join(GAP) + GAP : " ".repeat(indent);
      this.#lines.push((lead + paint(line, widths.length)).trimEnd());
    }
  }

  section({ title, tone, entries }: Section): void {
    if (entries.length === 0) return;
    this.gap();
    this.text(title, tone);
    for (const { heading, notes, rerun } of entries) {
      this.text(heading, "title", "  * ");
      for (const note of notes) this.text(note, "plain", "      ");
      if (rerun) this.command(rerun, 6);
    }
  }

  /** `details` adds to the page between the table and the lists. */
  digest({ title, facts, table, sections, conclusion }: Digest, details?: () => void): void {
    this.text(title, "title");
    for (const fact of facts) this.text(fact);
    this.table(table);
    details?.();
    for (const section of sections) this.section(section);
    if (!conclusion) return;
    this.gap();
    this.text(conclusion.text, conclusion.tone);
  }

  toString(): string {
    return `${this.#lines.join("\n")}\n`;
  }
}
