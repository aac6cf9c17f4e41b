import { type BaselineMatch, type Finding, matchBaseline, type Status } from "@canarygate/findings";
import { type Hook, hostNamed } from "@canarygate/hosts";
import { createFinding, ruleOf } from "./catalogue.ts";
import type { Inspection, ScanOptions } from "./model/scan.ts";

/** A baseline's match with the hooks, told as findings. */
export interface BaselineComparison extends BaselineMatch {
  /** The baseline's own faults, and the gates that have vanished. */
  findings: Finding[];
  /** These findings with the accepted ones marked. */
  accept(findings: readonly Finding[], hook?: Hook): Finding[];
  /** What to add for a hook whose status is known not to be `alive`. */
  regression(hook: Hook, status: Status): Finding[];
}

export function compareWithBaseline({ hooks, startDir }: Inspection, options: ScanOptions): BaselineComparison {
  const present = hooks.map(({ hook, reading }) => ({
    hook,
    sources: reading.sources,
    observes: reading.intent === "observer",
  }));
  const match = matchBaseline(present, startDir, options);
  const vanished = match.vanished.map(({ gate, position }) => {
    const args = { gate: `${gate.event}[${gate.matcher}] \`${gate.command}\``, file: gate.file };
    return createFinding("baseline-gate-vanished", args, { position, severity: gate.personal ? "warning" : "error" });
  });
  // A baseline can't accept a file that can't be read, or a difference from itself.
  const entryFor = (finding: Finding, hook?: Hook) =>
    ruleOf(finding).effect === "fatal" || finding.code.startsWith("baseline-")
      ? undefined
      : match.entryFor(finding, hook);
  return {
    ...match,
    findings: [
      ...match.faults.map(({ message, position }) =>
        createFinding("baseline-invalid", { cause: message }, { position }),
      ),
      ...vanished,
    ],
    entryFor,
    accept: (findings, hook) =>
      findings.map((finding) => (match.accepts(entryFor(finding, hook)) ? { ...finding, accepted: true } : finding)),
    regression(hook, status) {
      const context = { host: hostNamed(hook.host), position: hook.position };
      return match.gateOf(hook) && status !== "alive"
        ? [createFinding("baseline-gate-stopped", { id: hook.id }, context)]
        : [];
    },
  };
}
