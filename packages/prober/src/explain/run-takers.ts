import { isObserver } from "@canarygate/canaries";
import { type Call, type Hook, hostNamed } from "@canarygate/hosts";
import {
  blocksByAccident,
  checksByPath,
  findCrash,
  type Harness,
  heldBack,
  type Launched,
  launchHook,
} from "@canarygate/launch";
import type { Workspace } from "@canarygate/sandbox";
import type { ScannedHook } from "@canarygate/scanner";
import { settleAll } from "../run/schedule.ts";
import { onlyTheHostRuns } from "../run/subject.ts";
import { type Fate, repliesIn } from "./fate.ts";

/** Runs the hooks side by side in one workspace, as a host does. The fates are in the order that they finished. */
export async function runTakers(
  harness: Harness | undefined,
  takers: readonly ScannedHook[],
  call: Call,
): Promise<Fate[]> {
  const workspace = takers.length > 0 ? await harness?.isolation.open() : undefined;
  const fates: Fate[] = [];
  const runOne = async (scanned: ScannedHook) =>
    void fates.push(await runTaker(harness, workspace, scanned, call, takers, fates));
  if (inTurn(takers)) for (const scanned of takers) await runOne(scanned);
  else await settleAll(takers.map(runOne));
  return fates;
}

function inTurn(takers: readonly ScannedHook[]): boolean {
  return takers.some(({ hook }) => hook.sequential);
}

/** Runs one of a call's hooks. Where the host runs them in turn, it gets the input as the `earlier` ones have rewritten it. */
export async function runTaker(
  harness: Harness | undefined,
  workspace: Workspace | undefined,
  scanned: ScannedHook,
  call: Call,
  takers: readonly ScannedHook[] = [],
  earlier: readonly Fate[] = [],
): Promise<Fate> {
  const { hook, reading } = scanned;
  const unknownServer = hook.problems.find((fault) => fault.code === "server-unknown");
  if (unknownServer) return { scanned, launched: notStarted(hook, `there is no server ${unknownServer.args.server}`) };
  const why = harness && hook.type === "command" ? whyUnsafe(scanned, harness) : onlyTheHostRuns(hook);
  if (why || !harness || !workspace) return { scanned, why, unknown: !isObserver(reading) };
  await workspace.write(harness.standIns.files(checksByPath(reading, harness.startDir)));
  const rewrites = inTurn(takers) ? repliesIn(earlier).map(({ updatedInput }) => updatedInput) : [];
  const input = call.input && Object.assign({}, call.input, ...rewrites);
  const launched = await launchHook(harness, workspace, {
    hook,
    reading,
    call: { ...call, input },
    sessionId: "canarygate-explain",
  });
  const { run, reply, late } = launched;
  const crash = findCrash(run, reading);
  const decides = reply.outcome === "allow" ? !isObserver(reading) : blocksByAccident(run, reply, crash, reading);
  const doubt = decides ? heldBack(launched, crash, harness.isolation.whole) : undefined;
  return { scanned, launched, why: doubt, unknown: doubt !== undefined || (run.timedOut && !late) };
}

function notStarted(hook: Hook, startError: string): Launched {
  const run = { exitCode: null, stdout: "", stderr: "", timedOut: false, startError, durationMs: 0, truncated: false };
  return {
    run,
    reply: hostNamed(hook.host).readReply(hook, run),
    standIns: { checks: [], remote: [], unavailable: [] },
  };
}

/** Even an observer is run, since one that fails can block the call. */
function whyUnsafe({ hook, reading }: ScannedHook, harness: Harness): string | undefined {
  const mayRunInput = reading.evaluates && reading.sources.some(({ file }) => file !== undefined || reading.complete);
  return mayRunInput && !harness.isolation.confines
    ? "it may run the call as a command, and there is no sandbox to contain that"
    : harness.whyWithheld(hook);
}
