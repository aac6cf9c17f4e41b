import { type Inspection, inspect } from "@canarygate/scanner";
import { auditHooks } from "../audit.ts";
import type { AuditOptions } from "../model/options.ts";
import type { ProbedHook } from "../model/report.ts";
import { changedFiles, type Originals, type Pending, remember, withRepairs } from "./pending.ts";
import { isInstalled, repairableFaults, suspectedFaults } from "./repairable.ts";

/** One repair can uncover the next: a trailing comma, then a line ending, then an exit code. */
const MAX_ROUNDS = 5;

/** Repairs one hook round by round. Undefined unless it ends up healthy. */
export async function repairHook(
  index: number,
  start: ProbedHook,
  base: Pending,
  originals: Originals,
  options: AuditOptions,
): Promise<{ pending: Pending; fixes: string[]; verdict: ProbedHook } | undefined> {
  let [verdict, pending] = [start, base];
  let inspection: Inspection = inspect({ ...options, pending });
  remember(originals, inspection);
  const fixes: string[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const scanned = inspection.hooks[index];
    if (!scanned) return undefined;
    const certain = repairableFaults(scanned, verdict, inspection);
    const faults = certain.length > 0 ? certain : suspectedFaults(scanned, verdict, inspection);
    const next = withRepairs(
      pending,
      originals,
      scanned.hook,
      faults.flatMap(({ repair = [] }) => repair),
    );
    const changed = changedFiles(pending, next);
    if (changed.length === 0) break;
    if (changed.some((file) => isInstalled(file, options))) return undefined;
    inspection = inspect({ ...options, pending: next });
    remember(originals, inspection);
    const repaired = inspection.hooks[index];
    const [probed] = (await auditHooks(inspection, { ...options, pending: next }, (other) => other === repaired)).hooks;
    if (!probed) return undefined;
    // A rule's repair is proven only if one more rule then blocks.
    const rules = faults.filter(({ finding }) => finding.code === "rule-dead").length;
    if (liveRules(probed) < liveRules(verdict) + rules) break;
    pending = next;
    fixes.push(...faults.map(({ finding }) => finding.fix));
    verdict = probed;
  }
  // A gate that a repair turns into an observer has been silenced, not mended.
  const isMended =
    verdict.status === "alive" ||
    (verdict.status === "observer" && start.status !== "alive" && start.status !== "dead");
  return fixes.length > 0 && isMended ? { pending, fixes: [...new Set(fixes)], verdict } : undefined;
}

function liveRules({ rules }: ProbedHook): number {
  return rules.filter(({ status }) => status === "alive").length;
}
