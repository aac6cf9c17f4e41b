import type { Report, ReportOptions } from "../model/options.ts";
import { count } from "../text/words.ts";
import { hookFails, isEmpty, needsAttention } from "./attention.ts";
import type { Tone } from "./status.ts";

export interface Conclusion {
  text: string;
  tone: Tone;
}

export const NO_HOOKS = "No hooks or deny rules were found, so nothing was checked.";

function tally(report: Report): string {
  const gates = report.hooks.filter((hook) => hook.status !== "observer");
  const amounts = {
    alive: gates.filter((hook) => hook.status === "alive" && hook.skipped === undefined).length,
    skipped: gates.filter((hook) => hook.skipped !== undefined).length,
  };
  if (amounts.alive === gates.length) return `All ${gates.length} gate(s) are alive.`;
  const rest = Object.entries({ skipped: amounts.skipped, accepted: gates.length - amounts.alive - amounts.skipped })
    .filter(([, amount]) => amount > 0)
    .map(([word, amount]) => `${amount} ${word}`);
  return `${amounts.alive} of ${gates.length} gate(s) are alive; ${rest.join(", ")}.`;
}

/** The report's last words. There are none where the list of failing gates says it all. */
export function conclude(report: Report, options: ReportOptions): Conclusion | undefined {
  if (isEmpty(report)) {
    const hint = report.findings.length === 0 ? " Name a settings file with --settings, or try `canarygate init`." : "";
    return { text: NO_HOOKS + hint, tone: "bad" };
  }
  const failing = report.hooks.filter((hook) => hookFails(hook, report));
  if (failing.some(({ status }) => status === "dead" || status === "misconfigured")) {
    return { text: "`canarygate fix` repairs the faults that have one right answer.", tone: "quiet" };
  }
  if (failing.length > 0) return undefined;
  if (needsAttention(report)) return { text: "The errors above need attention.", tone: "bad" };
  if (needsAttention(report, options)) return { text: "With --strict, the warnings above fail the run.", tone: "bad" };
  if (report.kind === "diff") return { text: "No secret is added, and no test is weakened.", tone: "good" };
  if (report.permissions && report.hooks.every((hook) => hook.status === "observer")) {
    return { text: "No hook here is a gate, and the permission rules have no errors.", tone: "good" };
  }
  if (report.hooks.every((hook) => hook.status === "observer")) {
    return { text: `No gates, only ${count(report.hooks.length, "observer")}: nothing here can block.`, tone: "doubt" };
  }
  if (report.kind === "run") return { text: tally(report), tone: "good" };
  return { text: "Reading found no errors. Only `canarygate run` can prove that a gate blocks.", tone: "quiet" };
}
