import { isDeepStrictEqual } from "node:util";
import { appendItem, setValue } from "@canarygate/config";
import { hostNamed, type LoadFaultArguments, type PermissionRule } from "@canarygate/hosts";
import { sessionAt } from "@canarygate/launch";
import type { ScanOptions } from "@canarygate/scanner";
import type { Draft } from "./draft.ts";
import { isInstalled } from "./repairable.ts";

interface RuleRepair {
  rule: PermissionRule;
  dead: LoadFaultArguments["permission-rule-dead"];
}

/** Corrects each dead permission rule that has one right answer, if the host's matching then stops that rule's canary. */
export function repairRules(base: Draft, options: ScanOptions): { draft: Draft; repairs: RuleRepair[] } {
  const before = base.inspect(options);
  const candidates = before.faults.flatMap(({ finding: { code, severity, file, line, column, args } }) => {
    const dead = args as RuleRepair["dead"];
    if (code !== "permission-rule-dead" || severity !== "error" || !dead.repair || isInstalled(file, options))
      return [];
    const rule = before.permissions.find(({ position }) => isDeepStrictEqual(position, { file, line, column }));
    return rule?.loaded && rule.scope !== "managed" ? { rule, dead } : [];
  });
  if (candidates.length === 0) return { draft: base, repairs: [] };

  const { permissions, startDir } = candidates.reduce(corrected, base).inspect(options);
  const session = sessionAt({ ...options, startDir });
  const repairs = candidates.filter(({ rule, dead: { call } }) => {
    const decided = call && hostNamed(rule.host).permission(permissions, call, session);
    const isStillDead = permissions.some(
      ({ file, pointer, deadBecause }) => file === rule.file && pointer === rule.pointer && deadBecause,
    );
    return decided?.rule.file === rule.file && !isStillDead;
  });
  return { draft: repairs.reduce(corrected, base), repairs };
}

function corrected(draft: Draft, { rule: { file }, dead }: RuleRepair): Draft {
  const { pointer = "", values: [first, ...others] = [] } = dead.repair ?? {};
  // The others go to the end of the list, so that every rule keeps its pointer.
  const append = (text: string, value: unknown) => appendItem({ file, text }, pointer.replace(/\/\d+$/, ""), value);
  return draft.edited(file, (settings) => others.reduce(append, setValue(settings, pointer, first)));
}
