import { type Inspection, inspect, type ScannedHook, type Status } from "@canarygate/scanner";
import { auditHooks } from "../audit.ts";
import type { AuditOptions } from "../model/options.ts";
import type { ProbedHook } from "../model/report.ts";
import { describeFiles } from "./files.ts";
import { changedFiles, type Pending, withRepairs } from "./pending.ts";
import type { FixPlan, RepairedHook } from "./plan.ts";
import { repairableFaults, suspectedFaults } from "./repairable.ts";

/** One repair can uncover the next: a trailing comma, then a line ending, then an exit code. */
const MAX_ROUNDS = 5;
const HEALTHY: readonly Status[] = ["alive", "observer"];

export type FixOptions = Omit<AuditOptions, "hook" | "pending">;

/**
 * Finds the repairs that have one right answer, and tries them in isolation. A hook's repairs are kept only if it then
 * proves healthy and no other hook is the worse for them. Nothing is written: see `applyFixes`.
 */
export async function planFixes(given: FixOptions): Promise<FixPlan> {
  const options = { ...given, confirm: given.confirm && once(given.confirm) };
  const inspection = inspect(options);
  const first = await auditHooks(inspection, options);
  let verdicts = first.hooks;
  let pending: Pending = {};
  const fixes = new Map<number, string[]>();

  // Repairs neither add nor move handlers, so a hook keeps its index even where its id changes.
  for (const [index, { hook }] of inspection.hooks.entries()) {
    // A host may want an edited hook trusted again. That is the user's step, and no fault of the repair.
    const trial = { ...options, onProgress: undefined, assumeTrusted: options.assumeTrusted || hook.loaded };
    const attempt = await repairHook(index, verdicts[index] as ProbedHook, pending, trial);
    const after =
      attempt && (await verdictsWith(attempt.pending, changedFiles(pending, attempt.pending), verdicts, trial));
    const losesTrust =
      attempt &&
      verdicts.some(
        ({ status }, at) =>
          status === "alive" && !inspect({ ...options, pending: attempt.pending }).hooks[at]?.hook.loaded,
      );
    if (!attempt || !after || losesTrust || after.some((verdict, at) => isWorse(verdicts[at], verdict))) continue;
    [verdicts, pending] = [after, attempt.pending];
    fixes.set(index, attempt.fixes);
  }

  const final = inspect({ ...options, pending });
  const repaired = verdicts.flatMap((after, index): RepairedHook[] => {
    const before = first.hooks[index] as ProbedHook;
    const revived = HEALTHY.includes(after.status) && !HEALTHY.includes(before.status);
    const stillToDo = final.hooks[index]?.hook.loaded
      ? []
      : (final.hooks[index]?.faults ?? []).filter(({ finding }) => finding.severity === "error");
    return fixes.has(index) || revived
      ? [{ before, after, fixes: fixes.get(index) ?? [], steps: stillToDo.map(({ finding }) => finding.fix) }]
      : [];
  });
  const { findings } = await auditHooks(final, options, () => false);
  const remaining = verdicts.filter(({ status, skipped }) => !HEALTHY.includes(status) && skipped === undefined);
  return {
    version: 1,
    kind: "fix",
    isolation: first.isolation,
    files: describeFiles(pending, options.cwd),
    repaired,
    remaining,
    findings,
  };
}

/** Repairs one hook round by round. Undefined unless it ends up healthy. */
async function repairHook(
  index: number,
  start: ProbedHook,
  base: Pending,
  options: AuditOptions,
): Promise<{ pending: Pending; fixes: string[] } | undefined> {
  let [verdict, pending] = [start, base];
  let inspection: Inspection = inspect({ ...options, pending });
  const fixes: string[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const scanned = inspection.hooks[index];
    if (!scanned) return undefined;
    const certain = repairableFaults(scanned, verdict, inspection);
    const faults = certain.length > 0 ? certain : suspectedFaults(scanned, verdict);
    const next = withRepairs(
      pending,
      scanned.hook,
      faults.flatMap(({ repair = [] }) => repair),
    );
    if (changedFiles(pending, next).length === 0) break;
    pending = next;
    fixes.push(...faults.map(({ finding }) => finding.fix));
    inspection = inspect({ ...options, pending });
    const repaired = inspection.hooks[index];
    const [probed] = (await auditHooks(inspection, { ...options, pending }, (other) => other === repaired)).hooks;
    if (!probed) return undefined;
    verdict = probed;
  }
  // A gate that a repair turns into an observer has been silenced, not mended.
  const isMended =
    verdict.status === "alive" ||
    (verdict.status === "observer" && start.status !== "alive" && start.status !== "dead");
  return fixes.length > 0 && isMended ? { pending, fixes: [...new Set(fixes)] } : undefined;
}

/** Every hook's verdict with these edits. Only those that an edit touches are probed again. */
async function verdictsWith(
  pending: Pending,
  files: readonly string[],
  known: readonly ProbedHook[],
  options: AuditOptions,
): Promise<ProbedHook[] | undefined> {
  const inspection = inspect({ ...options, pending });
  if (inspection.hooks.length !== known.length) return undefined;
  const isTouched = ({ hook, reading }: ScannedHook, index: number) =>
    reading.sources.some(({ file }) => file && files.includes(file)) ||
    (files.includes(hook.file) &&
      (!HEALTHY.includes(known[index]?.status ?? "dead") ||
        hook.command !== known[index]?.command ||
        hook.id !== known[index]?.id));
  const touched = inspection.hooks.filter(isTouched);
  const { hooks } = await auditHooks(inspection, { ...options, pending }, (scanned) => touched.includes(scanned));
  return inspection.hooks.map((scanned, index) => (hooks[touched.indexOf(scanned)] ?? known[index]) as ProbedHook);
}

/** A hook that starts to block everything is worse than one that did nothing. */
function isWorse(before: ProbedHook | undefined, after: ProbedHook): boolean {
  const jams = (hook?: ProbedHook) =>
    hook?.status !== "alive" && hook?.proof.control !== undefined && hook.proof.control.outcome !== "allow";
  return (
    (HEALTHY.includes(before?.status ?? "dead") && after.status !== before?.status) || (jams(after) && !jams(before))
  );
}

function once<Result>(ask: (project: string) => Promise<Result>): typeof ask {
  let answer: Promise<Result> | undefined;
  return (project) => {
    answer ??= ask(project);
    return answer;
  };
}
