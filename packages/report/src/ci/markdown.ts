import type { Report, ReportOptions } from "../model/options.ts";
import { type Digest, digestOf } from "../summary/digest.ts";
import type { Section } from "../summary/sections.ts";
import type { Table } from "../summary/table.ts";
import { escapeText } from "../text/escape.ts";

// Markup, HTML, entities, maths and mentions; the `:` of a URL or an emoji; the `.` of `www.`; a leading list marker.
const MARKUP = /[\\`*_[\]<>&|~#!$@]|:(?=[^\s\d])|(?<=www)\.|^[-+=]|[.)](?<=^\d+.)/gi;

// GitHub looks for `@name` and `#1` after it has rendered the text, so a backslash doesn't stop those links.
const REFERENCE = /@(?=\w)|#(?=\d)/g;
const ZERO_WIDTH_SPACE = "&#8203;";
/** GitHub drops a whole job summary that is larger than 1 MiB. The rest is room for the last lines. */
const MAX_BYTES = 1024 * 1024 - 4096;
const CUT_SHORT = "The rest is left out, because GitHub takes no more than 1 MiB. The text report has it all.";

export function escapeMarkdown(text: string): string {
  return escapeText(text.trim()).replace(MARKUP, "\\$&").replace(REFERENCE, `$&${ZERO_WIDTH_SPACE}`);
}

/** More backticks than the text has in a row. */
function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

function codeCell(text: string): string {
  // Renderers disagree on a backslash before an escaped pipe, so that one is spelled out.
  const code = escapeText(text).replaceAll("\\|", "\\u005c|").replaceAll("|", "\\|");
  const fence = fenceFor(code, 1);
  return [fence, code, fence].join(fence.length > 1 ? " " : "");
}

function tableOf({ head, rows }: Table): string[] {
  if (rows.length === 0) return [];
  const body = rows.map(({ cells: [id = "", ...rest] }) => [codeCell(id), ...rest.map(escapeMarkdown)]);
  return ["", ...[head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`)];
}

function codeBlock(command: string): string {
  const fence = fenceFor(command, 3);
  const lines = [`${fence}sh`, ...command.split("\n").map(escapeText), fence];
  return ["  - replay it in isolation:", ...lines.map((line) => `    ${line}`)].join("\n");
}

function sectionOf({ title, entries }: Section): string[] {
  if (entries.length === 0) return [];
  const lines = entries.flatMap(({ heading, notes, rerun }) => [
    `- ${escapeMarkdown(heading)}`,
    ...notes.map((note) => `  - ${escapeMarkdown(note)}`),
    ...(rerun ? [codeBlock(rerun)] : []),
  ]);
  return ["", `### ${title.replace(/:$/, "")}`, "", ...lines];
}

/** The lines that fit into a job summary. A code block counts as one line, so that it is never left open. */
function fitting(lines: readonly string[]): readonly string[] {
  let size = 0;
  const end = lines.findIndex((line) => {
    size += Buffer.byteLength(line) + 1;
    return size > MAX_BYTES;
  });
  return end < 0 ? lines : [...lines.slice(0, end), "", CUT_SHORT];
}

/** GitHub-flavoured Markdown, for a job summary or a comment. */
export function formatMarkdown(report: Report, options: ReportOptions): string {
  return markdownOf(digestOf(report, options));
}

export function markdownOf({ title, facts, table, sections, conclusion }: Digest): string {
  const lines = [
    `## ${title}`,
    "",
    ...facts.map((fact) => `- ${escapeMarkdown(fact)}`),
    ...tableOf(table),
    ...sections.flatMap(sectionOf),
  ];
  // A conclusion holds only our own words.
  return [...fitting(lines), ...(conclusion ? ["", `**${conclusion.text}**`] : []), ""].join("\n");
}
