import { redact } from "@canarygate/config";
import type { ScannedHook } from "@canarygate/scanner";
import { auditHooks } from "../audit.ts";
import type { AuditOptions } from "../model/options.ts";
import type { ProbedHook } from "../model/report.ts";
import { Draft } from "./draft.ts";
import { describeFiles } from "./files.ts";
import type { FixPlan, RepairedHook } from "./plan.ts";
import { repairHook } from "./repair-hook.ts";
import { repairRules } from "./repair-rules.ts";
import { isHealthy, losesTrust, verdictsWith } from "./side-effects.ts";

export type FixOptions = Omit<AuditOptions, "hook" | "pending">;

/**
 * Finds the repairs that have one right answer, and tries them in isolation. A hook's repairs are kept only if it then
 * proves healthy and no other hook is the worse for them. Nothing is written: see `applyFixes`.
 */
export async function planFixes(given: FixOptions): Promise<FixPlan> {
  const { confirm } = given;
  // A plan takes many audits, and the user is asked only once.
  let consent: ReturnType<NonNullable<typeof confirm>> | undefined;
  const options = { ...given, confirm: confirm && ((project: string) => (consent ??= confirm(project))) };
  let draft = new Draft();
  const inspection = draft.inspect(options);
  const first = await auditHooks(inspection, options);
  let verdicts = first.hooks;
  const fixes = new Map<number, string[]>();

  // Repairs neither add nor move handlers, so a hook keeps its index even where its id changes.
  for (const [index, { hook }] of inspection.hooks.entries()) {
    // A host may want an edited hook trusted again. That is the user's step, and no fault of the repair.
    const trial = { ...options, onProgress: undefined, assumeTrusted: options.assumeTrusted || hook.loaded };
    const attempt = await repairHook(index, verdicts[index] as ProbedHook, draft, trial);
    if (!attempt || losesTrust(attempt.draft, verdicts, options)) continue;
    const known = verdicts.with(index, attempt.verdict);
    const after = await verdictsWith(attempt.draft, attempt.draft.changedSince(draft), known, trial);
    if (!after) continue;
    [verdicts, draft] = [after, attempt.draft];
    fixes.set(index, attempt.fixes);
  }

  const rules = repairRules(draft, options);
  const final = rules.draft.inspect(options);
  const repaired = verdicts.flatMap((after, index): RepairedHook[] => {
    const before = first.hooks[index] as ProbedHook;
    const revived = isHealthy(after) && !isHealthy(before);
    const steps = stepsLeft(final.hooks[index]);
    return fixes.has(index) || revived ? [{ before, after, fixes: fixes.get(index) ?? [], steps }] : [];
  });
  const { findings } = await auditHooks(final, options, () => false);
  const remaining = verdicts.filter(
    (hook) => (!isHealthy(hook) || hook.rules.some(({ status }) => status === "dead")) && hook.skipped === undefined,
  );
  const withoutSecrets = <Text>(text: Text) => redact(text, final, options.env);
  return {
    version: 1,
    kind: "fix",
    isolation: first.isolation,
    files: describeFiles(rules.draft, options.cwd, withoutSecrets),
    repaired: repaired.map((hook) => ({ ...hook, fixes: withoutSecrets(hook.fixes) })),
    permissions: withoutSecrets(rules.repairs.map(({ dead: { rule, corrected } }) => ({ rule, corrected }))),
    remaining,
    findings,
  };
}

/** What the user must do before the host loads this hook. */
function stepsLeft(scanned: ScannedHook | undefined): string[] {
  const faults = scanned?.hook.loaded === false ? scanned.faults : [];
  return faults.flatMap(({ finding }) => (finding.severity === "error" ? finding.fix : []));
}
