import { basename, dirname, resolve } from "node:path";
import { type BaselineGate, readBaseline, writeBaseline } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import { type Finding, relativePath } from "@canarygate/findings";
import { AuditError, type Scenario } from "@canarygate/launch";
import { compareWithBaseline, type Inspection, inspect, ruleOf } from "@canarygate/scanner";
import { auditHooks } from "../audit.ts";
import type { AuditOptions } from "../model/options.ts";
import type { AuditReport } from "../model/report.ts";
import { storeCanary } from "../run/stored-canary.ts";

const EMPTY = { text: JSON.stringify({ version: 1, gates: [], accepted: [] }) };

/**
 * Audits the hooks and saves the result as the baseline: each live gate with its canary, and every finding as accepted.
 * Entries for hosts and files that this run didn't look at are kept.
 */
export async function updateBaseline(options: Omit<AuditOptions, "hook">): Promise<AuditReport> {
  const inspection = inspect(options);
  const { baseline: old, faults, ...files } = readBaseline({ ...options, cwd: inspection.startDir });
  const { file, personalFile } = files;
  const [{ position, message } = {}] = faults;
  if (position) throw new AuditError(`${position.file}:${position.line}: ${message}. Mend it or delete it first.`);
  const afresh = { ...options, pending: { ...options.pending, [file]: EMPTY, [personalFile]: EMPTY } };
  const report = await auditHooks(inspection, afresh);
  const isFatal = (finding: Finding) => finding.severity === "error" && ruleOf(finding).effect === "fatal";
  // A file that can't be read hides its gates, and they would drop out of the baseline unseen.
  if (report.findings.some(isFatal) || (report.hooks.length === 0 && !report.permissions)) return report;

  const comparison = compareWithBaseline(inspection, afresh);
  const pairs = inspection.hooks.flatMap(({ hook }, index) =>
    report.hooks[index] ? [{ hook, verdict: report.hooks[index] }] : [],
  );
  const store = (canary?: Scenario) =>
    canary && storeCanary(canary, report.marker, { ...inspection, home: options.home });
  const gates = pairs
    .filter(({ verdict }) => verdict.status === "alive")
    .map(
      ({ hook, verdict: { proof, rules } }): BaselineGate => ({
        ...comparison.identityOf(hook),
        fingerprint: comparison.fingerprintOf(hook),
        canary: store(proof.canary),
        rules: (rules.length > 1 ? rules : []).flatMap(({ text, status, canary: call }) => {
          const canary = status === "alive" ? store(call) : undefined;
          return canary ? { text, canary } : [];
        }),
      }),
    );
  const accepted = [
    ...report.findings.filter(({ note }) => !note).map((finding) => comparison.entryFor(finding)),
    ...pairs.flatMap(({ hook, verdict }) =>
      verdict.findings.filter(({ accepted }) => !accepted).map((finding) => comparison.entryFor(finding, hook)),
    ),
  ].filter((entry) => entry !== undefined);
  const merged = <Entry extends { host?: string; file: string }>(before: readonly Entry[] = [], now: Entry[]) =>
    [...before.filter((entry) => !comparison.covers(entry)), ...now].map((entry) =>
      isPersonal(entry.file, file, inspection) ? { ...entry, personal: true as const } : entry,
    );
  writeBaseline(files, { gates: merged(old?.gates, gates), accepted: merged(old?.accepted, accepted) });

  const saved = compareWithBaseline(inspection, options);
  const hooks = pairs.map(({ hook, verdict }) => ({ ...verdict, findings: saved.accept(verdict.findings, hook) }));
  const baseline = { file: relativePath(file, options.cwd), gates: gates.length };
  return { ...report, hooks, findings: saved.accept(report.findings), baseline };
}

/** Whether a file, as a baseline names it, is one that only this user has. */
function isPersonal(name: string, baseline: string, { projectRoot, files }: Inspection): boolean {
  const path = resolve(dirname(baseline), name);
  const scope = files.find(({ file }) => file === path)?.scope;
  return (
    name.startsWith("~/") || !isWithin(projectRoot, path) || scope === "user" || basename(path).includes(".local.")
  );
}
