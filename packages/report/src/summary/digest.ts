import type { Finding } from "@canarygate/findings";
import type { Report, ReportedHook, ReportOptions } from "../model/options.ts";
import { count } from "../text/words.ts";
import { findingFails, hookFails } from "./attention.ts";
import { type Conclusion, conclude } from "./conclusion.ts";
import { identityOf } from "./group.ts";
import { errorSection, failingSection, openCauses, type Section, warningSection } from "./sections.ts";
import { evidenceOf, STATUSES, statusWords, titleOf } from "./status.ts";
import { hookTable, type Table } from "./table.ts";

/** A report in the order and the words in which people read it. Its text is not escaped yet. */
export interface Digest {
  title: string;
  facts: string[];
  table: Table;
  sections: Section[];
  conclusion: Conclusion | undefined;
}

const GRAVITY = Object.keys(STATUSES);

function factsOf(report: Report): string[] {
  if (report.kind === "diff") return [`compared: ${report.range}`, count(report.files, "changed file")];
  const findings = [...report.findings, ...report.hooks.flatMap((hook) => hook.findings)];
  const accepted = new Set(findings.filter(({ accepted, note }) => accepted && !note).map(identityOf)).size;
  return [
    ...(report.kind === "run" ? [`canary marker: ${report.marker}`, isolationFact(report)] : ["no hook was run"]),
    ...(report.kind === "run" && report.baseline
      ? [`baseline: saved ${count(report.baseline.gates, "gate")} to ${report.baseline.file}`]
      : []),
    ...permissionFacts(report),
    ...(accepted > 0 ? [`${count(accepted, "accepted finding")} not shown`] : []),
    ...findings.filter(({ note }) => note).map(({ message, fix }) => `note: ${message} ${fix}`),
  ];
}

function permissionFacts({ permissions }: Report): string[] {
  const amounts = (["active", "dead", "ignored"] as const)
    .map((status) => [permissions?.filter((rule) => rule.status === status).length ?? 0, status] as const)
    .filter(([amount]) => amount > 0);
  return permissions ? [`permission rules: ${amounts.map((amount) => amount.join(" ")).join(", ")}`] : [];
}

export function isolationFact({ isolation }: { isolation: { kind: string; detail: string } }): string {
  return `isolation: ${isolation.kind}${isolation.detail ? ` (${isolation.detail})` : ""}`;
}

export function digestOf(report: Report, options: ReportOptions): Digest {
  const rank = (hook: ReportedHook) => GRAVITY.indexOf(hook.status) + (hookFails(hook, report) ? 0 : GRAVITY.length);
  const hooks: ReportedHook[] = report.hooks.toSorted((first, second) => rank(first) - rank(second));
  const failing = hooks.filter((hook) => hookFails(hook, report));
  const shown = new Set(failing.flatMap(openCauses).map(identityOf));
  const isNew = (finding: Finding) => !finding.accepted && !shown.has(identityOf(finding));
  const warnings = [
    ...report.findings.map((finding) => ({ finding })),
    ...hooks
      .filter((hook) => hook.skipped === undefined)
      .flatMap((hook) => hook.findings.map((finding) => ({ finding, hookId: hook.id }))),
  ].filter(({ finding }) => finding.severity === "warning" && isNew(finding));

  return {
    title: titleOf(report),
    facts: factsOf(report),
    table: hookTable(
      hooks.map((hook) => ({ ...hook, ...statusWords(hook), evidence: evidenceOf(hook) })),
      "STATUS",
    ),
    sections: [
      errorSection(report.findings.filter((finding) => findingFails(finding) && isNew(finding))),
      failingSection(failing, report.hooks),
      warningSection(warnings, options),
    ],
    conclusion: conclude(report, options),
  };
}
