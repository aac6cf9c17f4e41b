import { code } from "@canarygate/canaries";
import { excerpts, findCrash, type Launched } from "@canarygate/launch";
import { reportHook } from "@canarygate/scanner";
import { findingOn } from "@canarygate/search";
import type { ExplainedHook } from "../model/report.ts";
import type { Fate } from "./fate.ts";

export function describeFate({ scanned, launched, why }: Fate, cwd: string): ExplainedHook {
  const ignored = (launched?.reply.faults ?? []).map((fault) => findingOn(scanned, fault.code, fault.args));
  const errors = scanned.faults
    .map(({ finding }) => finding)
    .filter(({ severity, code }) => severity === "error" && !ignored.some((other) => other.code === code));
  const { id, host, file, pointer, command, findings } = reportHook(
    scanned,
    { status: "unproven", evidence: "", findings: [...ignored, ...errors] },
    cwd,
  );
  const hook = { id, host, file, pointer, command, findings };
  if (!launched) return { ...hook, ran: false, evidence: `not run: ${why}` };
  const { run, reply } = launched;
  return {
    ...hook,
    ran: true,
    outcome: reply.outcome,
    evidence: why ? `${whatItDid(launched)}; but ${why}` : whatItDid(launched),
    exitCode: run.exitCode,
    ...excerpts(run),
  };
}

function whatItDid({ run, reply, late, standIns }: Launched): string {
  const note = standIns.checks.length > 0 ? ` (with a passing stand-in for ${standIns.checks.join(" and ")})` : "";
  const reason = reply.reason ? `: ${code(reply.reason)}` : "";
  if (reply.outcome !== "allow") return `${reply.outcome === "ask" ? "asks the user" : "blocks"}${reason}${note}`;
  if (late) return "outlasts its time-out, so the host goes on";
  if (run.timedOut) return "was still running at canarygate's limit (raise --timeout)";
  if (reply.faults.length > 0) return "tries to refuse, but the host ignores the reply";
  if (run.exitCode === 0) return `${reply.approves ? "approves" : "allows"}${note}`;
  const crash = findCrash(run);
  const ending = run.exitCode === null ? "ends without a status" : `exits ${run.exitCode}`;
  return `${ending}, which doesn't block${crash ? `: ${crash.line}` : ""}${note}`;
}
