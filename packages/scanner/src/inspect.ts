import { discover, readProjectConfig } from "@canarygate/config";
import { Files } from "@canarygate/scripts";
import { scriptFaults } from "./checks/index.ts";
import type { Fault } from "./model/fault.ts";
import type { Inspection, ScannedHook, ScanOptions } from "./model/scan.ts";
import { excuseLaterEvents } from "./reading/later-events.ts";
import { summarise } from "./reading/reading.ts";
import { study } from "./reading/subject.ts";
import { hookFaults, settingsFaults } from "./wiring/index.ts";

function inOrder(faults: readonly Fault[]): Fault[] {
  const rank = ({ finding }: Fault) => (finding.severity === "error" ? 0 : 1);
  const byFile = (a: string, b: string) => Number(a > b) - Number(a < b);
  return faults.toSorted(
    (a, b) => rank(a) - rank(b) || byFile(a.finding.file, b.finding.file) || a.finding.line - b.finding.line,
  );
}

/** Finds every hook, reads what it runs, and lists its faults. It executes nothing. */
export function inspect(options: ScanOptions): Inspection {
  const discovery = discover(options);
  const { hooks, problems: _, ...places } = discovery;
  const project = readProjectConfig({ ...options, cwd: discovery.startDir });
  const files = new Files(options);
  const subjects = excuseLaterEvents(hooks.map((hook) => study(hook, discovery, options, files)));
  const scanned = subjects.map((subject): ScannedHook => {
    const { hook } = subject;
    const faults = [...hookFaults(hook, subject.intent, discovery, options), ...scriptFaults(subject)];
    return { hook, reading: summarise(subject), faults: inOrder(faults) };
  });
  return {
    ...places,
    config: project.config,
    hooks: scanned,
    faults: inOrder(settingsFaults(discovery, project, options)),
  };
}
