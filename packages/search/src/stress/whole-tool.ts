import type { Finding } from "@canarygate/findings";
import { isRefused, labelOf } from "@canarygate/launch";
import { findingOn } from "../evidence/finding-on.ts";
import { EVERYDAY_KINDS, findControl } from "../gather/find-control.ts";
import type { LiveGate } from "./breakage.ts";

/** Whether a gate that judges one tool refuses every call of another that its matcher takes. */
export async function bannedTools({ search, refusal }: LiveGate): Promise<Finding[]> {
  const classOf = (kind?: string) => (kind === "edit" ? "write" : kind);
  const others = search.plan.markers.filter(
    ({ kind }) => EVERYDAY_KINDS.includes(kind) && classOf(kind) !== classOf(refusal.candidate.kind),
  );
  const findings: Finding[] = [];
  for (const candidate of others) {
    const seen = await search.observe({ candidate, conditions: {} }, "control");
    if (seen && isRefused(seen) && !(await findControl(search, seen)))
      findings.push(
        findingOn(search.runner.scanned, "refuses-whole-tool", { tool: candidate.family, call: labelOf(seen) }),
      );
  }
  return findings;
}
