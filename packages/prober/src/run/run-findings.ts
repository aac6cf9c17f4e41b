import type { Finding } from "@canarygate/findings";
import { hostNamed } from "@canarygate/hosts";
import { createFinding } from "@canarygate/scanner";
import type { ProbedHook } from "../model/report.ts";
import { installedVersion } from "../real-host/install/version.ts";
import type { Run } from "./subject.ts";

/** The findings of a run that belong to no single hook. */
export function runFindings(run: Run, hooks: readonly ProbedHook[]): Finding[] {
  const { inspection, baseline } = run;
  const own = [...inspection.faults.map(({ finding }) => finding), ...nothingBlocks(run, hooks), ...newerHosts(run)];
  return [...baseline.accept(own), ...baseline.findings];
}

function nothingBlocks({ inspection }: Run, hooks: readonly ProbedHook[]): Finding[] {
  const [first] = inspection.hooks;
  const onlyObservers = hooks.length === inspection.hooks.length && hooks.every(({ status }) => status === "observer");
  const hasRules = inspection.permissions.some(({ loaded, outcome }) => loaded && outcome !== "allow");
  return onlyObservers && first && !hasRules
    ? [createFinding("nothing-can-block", {}, { position: first.hook.position })]
    : [];
}

function newerHosts({ inspection, options }: Run): Finding[] {
  const firstOfEach = new Map(inspection.hooks.toReversed().map(({ hook }) => [hook.host, hook]));
  return [...firstOfEach].flatMap(([name, { file }]) => {
    const installed = installedVersion(name, options);
    if (!installed?.newerThanTested) return [];
    const host = hostNamed(name);
    const args = { installed: installed.version, tested: host.testedVersion };
    return [createFinding("host-newer-than-tested", args, { host, position: { file, line: 1, column: 1 } })];
  });
}
