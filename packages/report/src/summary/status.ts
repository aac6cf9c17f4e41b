import type { Status } from "@canarygate/findings";
import type { Report, ReportedHook } from "../model/options.ts";

export type Tone = "good" | "bad" | "doubt" | "quiet";

interface StatusWords {
  label: string;
  /** Its label in the list of what needs attention. */
  tag: string;
  tone: Tone;
}

/** The gravest first. */
export const STATUSES: Record<Status, StatusWords> = {
  dead: { label: "DEAD", tag: "WIRED-BUT-DEAD", tone: "bad" },
  misconfigured: { label: "MISCONFIGURED", tag: "MISCONFIGURED", tone: "bad" },
  overfire: { label: "OVERFIRE", tag: "OVERFIRE", tone: "bad" },
  unproven: { label: "UNPROVEN", tag: "UNPROVEN", tone: "doubt" },
  alive: { label: "OK", tag: "OK", tone: "good" },
  observer: { label: "OBSERVER", tag: "OBSERVER", tone: "quiet" },
};

/** A live gate with a rule that doesn't block is shown as partial. */
export function statusWords({ status, findings }: Pick<ReportedHook, "status" | "findings">): StatusWords {
  const isPartial = findings.some(({ code }) => code === "rule-dead" || code === "baseline-rule-stopped");
  return status === "alive" && isPartial ? { label: "PARTIAL", tag: "PARTIAL", tone: "bad" } : STATUSES[status];
}

export function titleOf(report: Report): string {
  return `canarygate ${{ run: "liveness", scan: "scan", diff: "diff" }[report.kind]} report`;
}

export function evidenceOf(hook: ReportedHook): string {
  const { evidence, skipped } = hook;
  return skipped === undefined || evidence.includes(skipped) ? evidence : `skipped: ${skipped}`;
}

/** What to do about a hook that fails without a finding to say why. */
export const INVESTIGATE =
  "See each launch with `canarygate probe --hook ID`, and declare canaries in .canarygate.json.";
