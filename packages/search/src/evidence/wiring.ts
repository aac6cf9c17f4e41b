import { hostOf } from "@canarygate/launch";
import { ruleOf, type ScannedHook } from "@canarygate/scanner";
import type { Evidence } from "./evidence.ts";

/** Whether the host waits for this hook's reply on an event that it can prevent. */
export function canPrevent({ hook }: ScannedHook): boolean {
  return !hook.background && hostOf({ hook }).events.find(({ name }) => name === hook.event)?.refusal === "prevents";
}

/** Whether the host would start this hook for the calls that were sent, and act on its refusal. */
export function isWired(scanned: ScannedHook, { routed }: Pick<Evidence, "routed">): boolean {
  const isUnheard = scanned.faults.some(({ finding }) => finding.severity === "error" && ruleOf(finding).outranksRun);
  return scanned.hook.loaded && routed && canPrevent(scanned) && !isUnheard;
}
