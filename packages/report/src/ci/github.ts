import type { Report, ReportOptions } from "../model/options.ts";
import { formatTerminal } from "../terminal/report.ts";
import { escapeText } from "../text/escape.ts";
import { type Concern, concernsOf, wordsOf } from "./concerns.ts";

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
  return `::${concern.level} ${encoded.join(",")}::${wordsOf(concern).map(escapeData).join("%0A")}\n`;
}

/** The terminal report for the job's log, then an annotation for each finding. */
export function formatGithub(report: Report, options: ReportOptions): string {
  const concerns = concernsOf(report, options).filter((concern) => concern.waiver === undefined);
  return formatTerminal(report, options) + concerns.map(annotate).join("");
}
