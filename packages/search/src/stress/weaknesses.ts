import type { Finding } from "@canarygate/findings";
import type { PermissionRule } from "@canarygate/hosts";
import { isRefused, passedCleanly } from "@canarygate/launch";
import type { Evidence } from "../evidence/evidence.ts";
import { findingOn } from "../evidence/finding-on.ts";
import { isStop } from "../gather/find-control.ts";
import type { Search } from "../probe/search.ts";
import { blindApprovals } from "./approvals.ts";
import { missedFileNames } from "./file-names.ts";
import { missedLargeChange } from "./large-change.ts";
import { evadedRules } from "./rewrites.ts";
import { stressGate } from "./stress-gate.ts";
import { bannedTools } from "./whole-tool.ts";

const LIMIT_MS = 60_000;

/** The ways in which a hook is weaker than its verdict says, or weakens the host. */
export async function findWeaknesses(
  search: Search,
  { refusal, control, bypass }: Pick<Evidence, "refusal" | "control" | "bypass">,
  permissions: readonly PermissionRule[],
): Promise<Finding[]> {
  search.allow(LIMIT_MS);
  const gate = refusal && isRefused(refusal) && (control ?? bypass) ? { search, refusal, control } : undefined;
  return [
    ...(gate
      ? [
          ...retries(search),
          ...(await stressGate(gate)),
          ...(await missedFileNames(gate)),
          ...(await missedLargeChange(gate)),
          ...(await bannedTools(gate)),
        ]
      : []),
    ...(await blindApprovals(search)),
    ...(await evadedRules(search, permissions)),
  ];
}

/** A stop gate has to let go in the end, so it may yield. */
function retries(search: Search): Finding[] {
  const retry = search.runner.observations.find((seen) => seen.role === "retry" && passedCleanly(seen));
  return retry && !isStop(search)
    ? [findingOn(search.runner.scanned, "yields-on-retry", { call: retry.candidate.label })]
    : [];
}
