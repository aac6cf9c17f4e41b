import { auditHooks } from "../audit.ts";
import type { AuditOptions } from "../model/options.ts";
import type { ProbedHook } from "../model/report.ts";
import type { Draft } from "./draft.ts";
import { isInstalled, repairableFaults } from "./repairable.ts";

/** One repair can uncover the next: a trailing comma, then a line ending, then an exit code. */
const MAX_ROUNDS = 5;

/** Repairs one hook round by round. Undefined unless it ends up healthy. */
export async function repairHook(
  index: number,
  start: ProbedHook,
  base: Draft,
  options: AuditOptions,
): Promise<{ draft: Draft; fixes: string[]; verdict: ProbedHook } | undefined> {
  let [verdict, draft, inspection] = [start, base, base.inspect(options)];
  const fixes: string[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const scanned = inspection.hooks[index];
    if (!scanned) return undefined;
    const faults = repairableFaults(scanned, verdict, inspection);
    const repairs = faults.flatMap(({ repair = [] }) => repair);
    const next = draft.repaired(scanned.hook, repairs);
    if (next === draft) break;
    if (next.changedSince(draft).some((file) => isInstalled(file, options))) return undefined;
    inspection = next.inspect(options);
    const trial = { ...options, pending: next.pending };
    const [probed] = (await auditHooks(inspection, trial, (other) => other === inspection.hooks[index])).hooks;
    if (!probed) return undefined;
    // A rule's repair is proven only if one more rule then blocks.
    const rules = faults.filter(({ finding }) => finding.code === "rule-dead").length;
    if (liveRules(probed) < liveRules(verdict) + rules) break;
    [verdict, draft] = [probed, next];
    fixes.push(...faults.map(({ finding }) => finding.fix));
  }
  // A gate that a repair turns into an observer has been silenced, not mended.
  const wasGate = start.status === "alive" || start.status === "dead";
  const isMended = verdict.status === "alive" || (verdict.status === "observer" && !wasGate);
  return fixes.length > 0 && isMended ? { draft, fixes: [...new Set(fixes)], verdict } : undefined;
}

function liveRules({ rules }: ProbedHook): number {
  return rules.filter(({ status }) => status === "alive").length;
}
