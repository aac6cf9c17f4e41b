import { homedir } from "node:os";
import { excuseLaterEvents, type SetUp, setUpOf, study, summarise } from "@canarygate/reading";
import { hookFaults, setUpFaults } from "./faults.ts";
import type { Inspection, ScannedHook, ScanOptions, ScanRequest } from "./model/scan.ts";

/** The options, with this user's home and this process's environment where they are left out. */
export function withDefaults(options: ScanRequest): ScanOptions {
  return { ...options, home: options.home ?? homedir(), env: options.env ?? process.env };
}

/** Finds every hook, reads what it runs, and lists its faults. It executes nothing. */
export function inspect(request: ScanRequest): Inspection {
  const setUp = setUpOf(withDefaults(request));
  const { hooks, problems: _, ...places } = setUp.discovery;
  const subjects = excuseLaterEvents(hooks.map((hook) => study(hook, setUp)));
  return {
    ...places,
    config: setUp.config.config,
    hooks: subjects.map((subject) => ({
      hook: subject.hook,
      reading: summarise(subject),
      faults: hookFaults(subject),
    })),
    faults: setUpFaults(setUp),
  };
}

/** The hooks behind one launcher load the same files, which are parsed once. */
const setUps = new WeakMap<Inspection, SetUp>();

/** Reads one hook again, together with the files that a run has seen it load, such as those behind a launcher. */
export function rescan(
  inspection: Inspection,
  { hook }: ScannedHook,
  ran: readonly string[],
  options: ScanOptions,
): ScannedHook {
  const hooks = inspection.hooks.map((scanned) => scanned.hook);
  const setUp = setUps.get(inspection) ?? setUpOf(options, { ...inspection, hooks, problems: [] });
  setUps.set(inspection, setUp);
  const studied = study(hook, setUp, ran);
  const isLate = studied.intent === "gate" && studied.event?.refusal !== "prevents";
  const others = isLate
    ? hooks
        .filter(({ id }) => id !== hook.id)
        .map((other) => study(other, setUp, other.command === hook.command ? ran : []))
    : [];
  const [subject = studied] = excuseLaterEvents([studied, ...others]);
  return { hook, reading: summarise(subject), faults: hookFaults(subject) };
}
