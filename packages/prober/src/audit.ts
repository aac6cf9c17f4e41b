import { randomBytes } from "node:crypto";
import { isObserver } from "@canarygate/canaries";
import { redact } from "@canarygate/config";
import { type Harness, NO_ISOLATION, withHarness } from "@canarygate/launch";
import {
  compareWithBaseline,
  type Inspection,
  inspect,
  reportPermissions,
  type ScannedHook,
} from "@canarygate/scanner";
import { canPrevent } from "@canarygate/search";
import type { AuditOptions } from "./model/options.ts";
import type { AuditReport } from "./model/report.ts";
import { chooseHooks } from "./run/choose-hooks.ts";
import { runFindings } from "./run/run-findings.ts";
import { scheduler, settleAll, timeSharer } from "./run/schedule.ts";
import { probeSubject, type Run, type Subject, subjectOf, whyNotRun } from "./run/subject.ts";

/** Scans the hooks that the hosts would load, runs each in isolation, and reaches a verdict on it. */
export async function audit(options: AuditOptions): Promise<AuditReport> {
  const inspection = inspect(options);
  const chosen = chooseHooks(inspection, options.hook);
  return auditHooks(inspection, options, (scanned) => chosen.includes(scanned));
}

export async function auditHooks(
  inspection: Inspection,
  options: AuditOptions,
  isChosen: (scanned: ScannedHook) => boolean = () => true,
): Promise<AuditReport> {
  const marker = options.marker ?? `CANARYGATE-${randomBytes(4).toString("hex").toUpperCase()}`;
  const run: Run = { inspection, options, marker, baseline: compareWithBaseline(inspection, options) };
  const subjects = inspection.hooks.filter(isChosen).map((scanned) => subjectOf(scanned, run));
  const probeAll = (harness?: Harness) => {
    const schedule = scheduler(subjects.length, options);
    // A gate's search can be long, so gates go first and the rest fill the time beside them.
    const rank = ({ scanned }: Subject) => Number(!canPrevent(scanned) || isObserver(scanned.reading));
    const nextShare = timeSharer(subjects.filter((one) => rank(one) === 0).length);
    const start = (one: Subject) => schedule(one.scanned.hook.id, () => probeSubject(one, run, harness, nextShare()));
    const started = new Map(subjects.toSorted((a, b) => rank(a) - rank(b)).map((one) => [one, start(one)]));
    return settleAll(subjects.flatMap((subject) => started.get(subject) ?? []));
  };

  const { hooks, isolation } = subjects.some((subject) => whyNotRun(subject) === undefined)
    ? await withHarness(inspection, inspection.hooks, options, async (harness) => ({
        hooks: await probeAll(harness),
        isolation: harness.isolation.report,
      }))
    : { hooks: await probeAll(), isolation: NO_ISOLATION };
  const findings = runFindings(run, hooks);
  const permissions = options.hook === undefined && reportPermissions(inspection, options.cwd);
  return redact(
    { version: 1, kind: "run", marker, isolation, hooks, ...permissions, findings },
    inspection,
    options.env,
  );
}
