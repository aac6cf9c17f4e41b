import type { Call } from "@canarygate/hosts";
import type { ScannedHook } from "@canarygate/scanner";
import { isObserver } from "../intent.ts";
import { launchHook } from "../launch/launch-hook.ts";
import { checksByPath } from "../launch/project-checks.ts";
import type { Stage } from "../launch/stage.ts";
import { settleAll } from "../run/settle-all.ts";
import { onlyTheHostRuns } from "../run/subject.ts";
import { type Fate, repliesIn } from "./fate.ts";

/** Runs the hooks side by side in one workspace, as a host does. The fates are in the order that they finished. */
export async function runTakers(stage: Stage | undefined, takers: readonly ScannedHook[], call: Call): Promise<Fate[]> {
  const workspace = takers.length > 0 ? await stage?.isolation.open() : undefined;
  const fates: Fate[] = [];
  const runOne = async (scanned: ScannedHook, input = call.input): Promise<void> => {
    const { hook, reading } = scanned;
    const why = stage && hook.type === "command" ? whyUnsafe(scanned, stage) : onlyTheHostRuns(hook);
    if (why || !stage || !workspace) return void fates.push({ scanned, why, unknown: !isObserver(reading) });
    await workspace.write(stage.standIns.files(checksByPath(reading, stage.startDir)));
    const launched = await launchHook(stage, workspace, {
      hook,
      reading,
      call: { ...call, input },
      sessionId: "canarygate-explain",
    });
    fates.push({ scanned, launched, unknown: launched.run.timedOut && !launched.late });
  };

  const rewritten = () => Object.assign({}, call.input, ...repliesIn(fates).map(({ updatedInput }) => updatedInput));

  if (takers.some(({ hook }) => hook.sequential)) {
    for (const scanned of takers) await runOne(scanned, rewritten());
  } else {
    await settleAll(takers.map((scanned) => runOne(scanned)));
  }
  return fates;
}

/** Even an observer is run, since one that fails can block the call. */
function whyUnsafe({ reading }: ScannedHook, stage: Stage): string | undefined {
  const mayRunInput = reading.evaluates && reading.sources.some(({ file }) => file !== undefined || reading.complete);
  return mayRunInput && !stage.isolation.confines
    ? "it may run the call as a command, and there is no sandbox to contain that"
    : undefined;
}
