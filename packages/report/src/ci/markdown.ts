import type { Report, ReportOptions } from "../model/options.ts";
import { type Digest, digestOf } from "../summary/digest.ts";
import type { Section } from "../summary/sections.ts";
import type { Table } from "../summary/table.ts";
import { escapeText } from "../text/escape.ts";

// Markup, HTML, entities, maths and mentions; the `:` of a URL or an emoji; the `.` of `www.`; a leading list marker.
const MARKUP = /[\\`*_[\]<>&|~#!$@]|:(?=[^\s\d])|(?<=www)\.|^[-+=]|[.)](?<=^\d+.)/gi;

export function escapeMarkdown(text: string): string {
  return escapeText(text.trim()).replace(MARKUP, "\\$&");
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
  return [[head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n")];
}

function codeBlock(command: string): string[] {
  const fence = fenceFor(command, 3);
  const lines = [`${fence}sh`, ...command.split("\n").map(escapeText), fence];
  return ["  - replay it in isolation:", ...lines.map((line) => `    ${line}`)];
}

function sectionOf({ title, entries }: Section): string[] {
  if (entries.length === 0) return [];
  const lines = entries.flatMap(({ heading, notes, rerun }) => [
    `- ${escapeMarkdown(heading)}`,
    ...notes.map((note) => `  - ${escapeMarkdown(note)}`),
    ...(rerun ? codeBlock(rerun) : []),
  ]);
  return [`### ${title.replace(/:$/, "")}`, lines.join("\n")];
}

/** GitHub-flavoured Markdown, for a job summary or a comment. */
export function formatMarkdown(report: Report, options: ReportOptions): string {
  return markdownOf(digestOf(report, options));
}

export function markdownOf({ title, facts, table, sections, conclusion }: Digest): string {
  const blocks = [
    `## ${title}`,
    facts.map((fact) => `- ${escapeMarkdown(fact)}`).join("\n"),
    ...tableOf(table),
    ...sections.flatMap(sectionOf),
    // A conclusion holds only our own words.
    ...(conclusion ? [`**${conclusion.text}**`] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
