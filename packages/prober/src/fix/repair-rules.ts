import { appendItem, setValue } from "@canarygate/config";
import { hostNamed, type LoadFaultArguments, type PermissionRule } from "@canarygate/hosts";
import { type Inspection, inspect, type ScanOptions } from "@canarygate/scanner";
import { sessionAt } from "@canarygate/search";
import { type Originals, type Pending, remember } from "./pending.ts";
import { isInstalled } from "./repairable.ts";

type DeadRule = LoadFaultArguments["permission-rule-dead"];

export interface RuleRepair {
  rule: PermissionRule;
  dead: DeadRule;
}

/** Corrects each dead permission rule that has one right answer, if the host's matching then stops that rule's canary. */
export function repairRules(
  base: Pending,
  originals: Originals,
  options: ScanOptions,
): { pending: Pending; repairs: RuleRepair[] } {
  const inspection = inspect({ ...options, pending: base });
  remember(originals, inspection);
  const candidates = repairableRules(inspection, options);
  if (candidates.length === 0) return { pending: base, repairs: [] };

  const { permissions, startDir } = inspect({ ...options, pending: withRules(base, originals, candidates) });
  const session = sessionAt({ ...options, startDir });
  const repairs = candidates.filter(({ rule, dead: { call } }) => {
    const decided = call && hostNamed(rule.host).permission(permissions, call, session);
    const isStillDead = permissions.some(
      ({ file, pointer, deadBecause }) => file === rule.file && pointer === rule.pointer && deadBecause,
    );
    return decided?.rule.file === rule.file && !isStillDead;
  });
  return { pending: withRules(base, originals, repairs), repairs };
}

function repairableRules({ faults, permissions }: Inspection, options: ScanOptions): RuleRepair[] {
  return faults.flatMap(({ finding: { code, severity, file, line, column, args } }) => {
    const dead = args as DeadRule;
    if (code !== "permission-rule-dead" || severity !== "error" || !dead.repair || isInstalled(file, options))
      return [];
    const rule = permissions.find(
      ({ position }) => position.file === file && position.line === line && position.column === column,
    );
    return rule?.loaded && rule.scope !== "managed" ? [{ rule, dead }] : [];
  });
}

function withRules(base: Pending, originals: Originals, repairs: readonly RuleRepair[]): Pending {
  const pending = { ...base };
  for (const { rule, dead } of repairs) {
    const { file } = rule;
    const { pointer = "", values: [first, ...others] = [] } = dead.repair ?? {};
    const before = pending[file]?.text ?? originals.get(file);
    if (before === undefined || before.includes("\uFFFD")) continue;
    // The others go to the end of the list, so that every rule keeps its pointer.
    const list = pointer.replace(/\/\d+$/, "");
    const text = others.reduce<string>(
      (rest, value) => appendItem({ file, text: rest }, list, value),
      setValue({ file, text: before }, pointer, first),
    );
    pending[file] = { ...pending[file], text };
  }
  return pending;
}
