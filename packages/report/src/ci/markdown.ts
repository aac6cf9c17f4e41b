import type { Report, ReportOptions } from "../options.ts";
import { digestOf, type Section, type Table } from "../summary/digest.ts";
import { escapeText } from "../text/escape.ts";

// Markup, HTML, entities, maths and mentions; the `:` of a URL or an emoji; the `.` of `www.`; a leading list marker.
const MARKUP = /[\\`*_[\]<>&|~#!$@]|:(?=\S)|(?<=www)\.|^[-+=]|[.)](?<=^\d+.)/gi;

function escapeMarkdown(text: string): string {
  return escapeText(text.trim()).replace(MARKUP, "\\$&");
}

function tableOf({ head, rows }: Table): string[] {
  if (rows.length === 0) return [];
  const lines = [head, ...rows.map(({ cells }) => cells)].map(
    (cells) => `| ${cells.map(escapeMarkdown).join(" | ")} |`,
  );
  return [lines.toSpliced(1, 0, `|${" --- |".repeat(head.length)}`).join("\n")];
}

function codeBlock(command: string): string[] {
  const longest = (command.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  const lines = [`${fence}sh`, ...command.split("\n").map(escapeText), fence];
  return ["  - run it by hand:", ...lines.map((line) => `    ${line}`)];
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
  const { title, facts, table, sections, conclusion } = digestOf(report, options);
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
