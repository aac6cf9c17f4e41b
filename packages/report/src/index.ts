export { formatReport, type ReportFormat, reportFormats } from "./format.ts";
export { formatGuardChanges, formatGuardCheck } from "./guard/install.ts";
export { formatGuardReplay, formatGuardSessions } from "./guard/sessions.ts";
export { formatGuardStatus } from "./guard/status.ts";
export { formatGuardTrust } from "./guard/trust.ts";
export type { Report, ReportOptions, RuleHelp, TerminalOptions } from "./options.ts";
export { needsAttention } from "./summary/attention.ts";
export { formatExplanation } from "./terminal/explanation.ts";
export { escapeText, formatJson } from "./text/escape.ts";
