import { homedir } from "node:os";
import { discover, readProjectConfig } from "@canarygate/config";
import { Files } from "@canarygate/scripts";
import { hookFaults, setUpFaults } from "./faults.ts";
import type { Inspection, ScanOptions, ScanRequest } from "./model/scan.ts";
import { excuseLaterEvents } from "./reading/later-events.ts";
import { summarise } from "./reading/reading.ts";
import { study } from "./reading/subject.ts";

/** The options, with this user's home and this process's environment where they are left out. */
export function withDefaults(options: ScanRequest): ScanOptions {
  return { ...options, home: options.home ?? homedir(), env: options.env ?? process.env };
}

/** Finds every hook, reads what it runs, and lists its faults. It executes nothing. */
export function inspect(request: ScanRequest): Inspection {
  const options = withDefaults(request);
  const discovery = discover(options);
  const { hooks, problems: _, ...places } = discovery;
  const config = readProjectConfig({ ...options, cwd: discovery.startDir });
  const setUp = { options, discovery, config, files: new Files(options) };
  const subjects = excuseLaterEvents(hooks.map((hook) => study(hook, setUp)));
  return {
    ...places,
    config: config.config,
    hooks: subjects.map((subject) => ({
      hook: subject.hook,
      reading: summarise(subject),
      faults: hookFaults(subject),
    })),
    faults: setUpFaults(setUp),
  };
}
