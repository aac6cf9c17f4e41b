import { formatGithub } from "./ci/github.ts";
import { formatJunit } from "./ci/junit.ts";
import { formatMarkdown } from "./ci/markdown.ts";
import { formatSarif } from "./ci/sarif.ts";
import type { Report, ReportOptions } from "./model/options.ts";
import { formatTerminal } from "./terminal/report.ts";
import { formatJson } from "./text/escape.ts";

export const reportFormats = ["text", "json", "sarif", "junit", "github", "markdown"] as const;

export type ReportFormat = (typeof reportFormats)[number];

const FORMATTERS: Record<ReportFormat, (report: Report, options: ReportOptions) => string> = {
  text: formatTerminal,
  json: formatJson,
  sarif: formatSarif,
  junit: formatJunit,
  github: formatGithub,
  markdown: formatMarkdown,
};

/** The result of a scan or an audit as text that ends in a newline. */
export function formatReport(report: Report, format: ReportFormat = "text", options: ReportOptions = {}): string {
  return FORMATTERS[format](report, options);
}
