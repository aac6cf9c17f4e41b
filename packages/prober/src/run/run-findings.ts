import type { Finding } from "@canarygate/findings";
import { createFinding, projectFindings } from "@canarygate/scanner";
import type { ProbedHook } from "../model/report.ts";
import type { Run } from "./subject.ts";

/** The findings of a run that belong to no single hook. */
export function runFindings(run: Run, hooks: readonly ProbedHook[]): Finding[] {
  const { inspection, baseline } = run;
  const own = [...inspection.faults.map(({ finding }) => finding), ...nothingBlocks(run, hooks)];
  return projectFindings(own, inspection, baseline, run.options);
}

function nothingBlocks({ inspection }: Run, hooks: readonly ProbedHook[]): Finding[] {
  const [first] = inspection.hooks;
  const onlyObservers = hooks.length === inspection.hooks.length && hooks.every(({ status }) => status === "observer");
  const hasRules = inspection.permissions.some(({ loaded, outcome }) => loaded && outcome !== "allow");
  return onlyObservers && first && !hasRules
    ? [createFinding("nothing-can-block", {}, { position: first.hook.position })]
    : [];
}
