import type { Finding } from "@canarygate/scanner";
import type { Report, ReportedHook, ReportOptions } from "../options.ts";
import { count, place, someOf } from "../text/words.ts";
import { causesOf, findingFails, hookFails } from "./attention.ts";
import { type Conclusion, conclude } from "./conclusion.ts";
import { groupBy, identityOf } from "./group.ts";
import { evidenceOf, INVESTIGATE, STATUSES, type Tone, titleOf } from "./status.ts";
import { describe, type Entry, type Warning, warningEntries } from "./warnings.ts";

export interface Section {
  title: string;
  tone: Tone;
  entries: Entry[];
}

export interface Table {
  head: string[];
  /** The last cell but one is a status, in this tone. */
  rows: Array<{ cells: string[]; tone: Tone }>;
}

/** A report in the order and the words in which people read it. Its text is not escaped yet. */
export interface Digest {
  title: string;
  facts: string[];
  table: Table;
  sections: Section[];
  conclusion: Conclusion | undefined;
}

const GRAVITY = Object.keys(STATUSES);

/** A table of hooks, with a column for the host only where there are several. */
export function hookTable(
  rows: ReadonlyArray<{ id: string; host: string; label: string; tone: Tone; evidence: string }>,
  labelHead: string,
): Table {
  const severalHosts = new Set(rows.map((row) => row.host)).size > 1;
  const host = (name: string) => (severalHosts ? [name] : []);
  return {
    head: ["HOOK", ...host("HOST"), labelHead, "EVIDENCE"],
    rows: rows.map((row) => ({ cells: [row.id, ...host(row.host), row.label, row.evidence], tone: row.tone })),
  };
}

export function errorSection(findings: readonly Finding[]): Section {
  const entries = groupBy(findings, identityOf).map(([finding]) => ({
    heading: place(finding),
    notes: [describe(finding), `fix: ${finding.fix}`],
  }));
  return { title: `${count(entries.length, "error")}:`, tone: "bad", entries };
}

export function warningSection(warnings: readonly Warning[], options: ReportOptions): Section {
  const entries = warningEntries(warnings, options);
  return { title: `${count(entries.length, "warning")}:`, tone: "doubt", entries };
}

function openCauses(hook: ReportedHook): Finding[] {
  return causesOf(hook).filter((finding) => !finding.accepted);
}

/** Hooks that fail for the same reasons, such as those of one rejected file, share an entry. */
export function failingSection(failing: readonly ReportedHook[], all: readonly ReportedHook[]): Section {
  const groups = groupBy(failing, (hook) => {
    const causes = openCauses(hook).map(identityOf);
    return [hook.status, hook.host, causes.length > 0 ? causes : hook.id];
  });
  const entries = groups.map((hooks): Entry => {
    const [hook] = hooks;
    const causes = openCauses(hook);
    const where = place(causes[0] ?? hook);
    const notes = causes.flatMap((finding) => [
      place(finding) === where ? describe(finding) : `${place(finding)}: ${describe(finding)}`,
      `fix: ${finding.fix}`,
    ]);
    return {
      heading: `${someOf(hooks.map(({ id }) => id))} [${STATUSES[hook.status].tag}]  ${where}`,
      notes: notes.length > 0 ? notes : [`fix: ${INVESTIGATE}`],
      // A probe prints the command after its launches.
      rerun: hook.attempts ? undefined : hook.proof?.rerun,
    };
  });
  const total = all.filter((hook) => hook.status !== "observer" || failing.includes(hook)).length;
  return { title: `${failing.length} of ${total} gate(s) need attention:`, tone: "bad", entries };
}

function factsOf(report: Report): string[] {
  const findings = [...report.findings, ...report.hooks.flatMap((hook) => hook.findings)];
  const accepted = new Set(findings.filter((finding) => finding.accepted).map(identityOf)).size;
  return [
    ...(report.kind === "run" ? [`canary marker: ${report.marker}`, isolationFact(report)] : ["no hook was run"]),
    ...(report.kind === "run" && report.baseline
      ? [`baseline: saved ${count(report.baseline.gates, "gate")} to ${report.baseline.file}`]
      : []),
    ...(accepted > 0 ? [`${count(accepted, "accepted finding")} not shown`] : []),
  ];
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
      hooks.map((hook) => ({ ...hook, ...STATUSES[hook.status], evidence: evidenceOf(hook) })),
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
