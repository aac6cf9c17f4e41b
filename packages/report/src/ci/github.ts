import type { Report, ReportOptions } from "../model/options.ts";
import { groupsOf } from "../summary/group.ts";
import { formatTerminal } from "../terminal/report.ts";
import { escapeText } from "../text/escape.ts";
import { type Concern, concernsOf, firstOf, wordsOf } from "./concerns.ts";

/** GitHub shows this many annotations of each level for a step, and drops the others without a word. */
const MAX_ANNOTATIONS = 10;
/** The runner cuts a message at 4,096 characters. Each of its two lines gets half, so that the fix is not lost. */
const MAX_LINE = 2040;

function lineOf(text: string): string {
  const line = escapeText(text);
  return line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
}

function escapeData(text: string): string {
  return escapeText(text).replaceAll("%", "%25");
}

function annotate(concern: Concern): string {
  const { position } = concern;
  const properties = {
    ...(position && { file: position.file, line: position.line, col: position.column }),
    title: `canarygate ${concern.code}`,
  };
  const encoded = Object.entries(properties).map(
    ([name, value]) => `${name}=${escapeData(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
  );
  return `::${concern.level} ${encoded.join(",")}::${wordsOf(concern).map(lineOf).map(escapeData).join("%0A")}\n`;
}

/** The terminal report for the job's log, then an annotation for each finding. */
export function formatGithub(report: Report, options: ReportOptions): string {
  const concerns = concernsOf(report, options).filter(({ waived }) => !waived);
  const shown = groupsOf(concerns, ({ level }) => level).flatMap((same) => firstOf(same, MAX_ANNOTATIONS));
  return formatTerminal(report, options) + shown.map(annotate).join("");
}
