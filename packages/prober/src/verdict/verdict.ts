import type { Finding } from "@canarygate/findings";
import { isActual, type Observation } from "@canarygate/launch";
import { type FindingArguments, forcedStatus, type ScannedHook, type Status } from "@canarygate/scanner";
import { type Evidence, findingOn } from "@canarygate/search";
import { isError } from "./findings.ts";

export interface Verdict {
  status: Status;
  evidence: string;
  findings: Finding[];
  canary?: Observation;
  control?: Observation;
}

/** All that a verdict is a function of. */
export interface Case {
  scanned: ScannedHook;
  evidence: Evidence;
  /** The hook saw the whole project and home, and not only a part. */
  whole: boolean;
  /** The longest that a launch could take. */
  limitMs: number;
}

/** The verdict that these findings force, if any is an error. */
export function byErrors(findings: Finding[]): Verdict | undefined {
  const errors = findings.filter(isError);
  const status = forcedStatus(errors) ?? "dead";
  const cause = errors.find((error) => forcedStatus([error]) === status) ?? errors[0];
  return cause && { status, evidence: asEvidence(cause), findings };
}

export function unproven(
  scanned: ScannedHook,
  evidence: string,
  findings: readonly Finding[],
  needs?: FindingArguments["not-triggered"]["needs"],
): Verdict {
  return {
    status: "unproven",
    evidence,
    findings: [findingOn(scanned, "not-triggered", { id: scanned.hook.id, needs }), ...findings],
  };
}

/** A finding's message as a clause. */
export function asEvidence({ message }: Finding): string {
  return message.replace(/\.$/, "").replace(/^It /, "");
}

/** Evidence with one more clause, which starts a sentence of its own after a question. */
export function withClause(evidence: string, clause: string): string {
  return evidence.endsWith("?")
    ? `${evidence} ${clause.replace(/^./, (first) => first.toUpperCase())}`
    : `${evidence}; ${clause}`;
}

/** Launches of the hook as it stands. */
export function actualRuns({ observations }: Evidence): Observation[] {
  return observations.filter(isActual);
}
