import type { EventRules, Hook, Host } from "@canarygate/hosts";
import type { FindingArguments, FindingCode } from "../catalogue/catalogue.ts";
import type { Fault, Repair } from "../model/fault.ts";
import { createFinding, type FindingContext } from "../model/finding.ts";

/** What each check of one hook's wiring is given. */
export interface Wired {
  hook: Hook;
  host: Host;
  /** Of its event or, if the host has no such event, of the one that was meant. */
  rules?: EventRules;
  /** It has code for a refusal, or says that it refuses. */
  isGate: boolean;
}

export interface FaultOptions extends Partial<Pick<FindingContext, "position" | "severity" | "confidence">> {
  repair?: Repair[];
}

export function faultOf<Code extends FindingCode>(
  { hook, host, rules }: Wired,
  code: Code,
  args: FindingArguments[Code],
  { position = hook.position, repair, ...weight }: FaultOptions = {},
): Fault {
  const finding = createFinding(code, args, { host, event: rules?.name ?? hook.event, position, ...weight });
  return repair ? { finding, repair } : { finding };
}
