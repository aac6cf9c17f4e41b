export { formatReport, type ReportFormat, reportFormats } from "./format.ts";
export type { Report, ReportOptions, RuleHelp, TerminalOptions } from "./options.ts";
export { needsAttention } from "./summary/attention.ts";
export { formatExplanation } from "./terminal/explanation.ts";
export { escapeText, formatJson } from "./text/escape.ts";
