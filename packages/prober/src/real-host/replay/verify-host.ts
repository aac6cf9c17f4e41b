import { resolve } from "node:path";
import type { Hook, Outcome } from "@canarygate/hosts";
import { BARRIERS, Distrusted, orUnplayable, Unplayable, type Within } from "@canarygate/verify";
import type { ProbedHook } from "../../model/report.ts";
import { settleAll } from "../../run/settle-all.ts";
import { type Claim, claimsOf } from "./claims.ts";
import type { HostRunner } from "./host-runner.ts";
import { judge } from "./judge.ts";
import type { Replay, VerifiedHook } from "./model.ts";
import { neighboursOf } from "./mute.ts";
import { play } from "./play.ts";
import { type Script, writeScript } from "./script.ts";
import { proveBarriers, proveBarriersWithin, tripwiresFor } from "./tripwire.ts";

export interface HostVerification {
  hooks: VerifiedHook[];
  barriers: string[];
  refused?: string;
}

export interface VerifyHostOptions {
  /** The folder that the report's paths are relative to. */
  cwd: string;
  schedule: Schedule;
}

/** Runs one hook's replays when there is room for them. */
export type Schedule = (hook: ProbedHook, work: () => Promise<VerifiedHook>) => Promise<VerifiedHook>;

type Observe = (script: Script, neighbours: readonly Hook[]) => Promise<Outcome | Unplayable>;

interface Task {
  probed: ProbedHook;
  hook?: Hook;
  claims: Array<Claim & { script: Script | Unplayable }>;
}

/** Proves the barriers, and only then plays the claims about one host's hooks. */
export async function verifyHost(
  runner: HostRunner,
  hooks: readonly ProbedHook[],
  options: VerifyHostOptions,
): Promise<HostVerification> {
  // The host starts all its hooks, so one that must not run keeps it from being started.
  const withheld = runner.hooks.map(runner.harness.whyWithheld).find(Boolean);
  if (withheld) return { barriers: [], hooks: hooks.map((hook) => judge(hook, [], withheld)) };
  const tasks = await Promise.all(hooks.map((hook) => plan(runner, hook, options.cwd)));
  const scripts = tasks
    .filter((task) => !obstacleTo(task))
    .flatMap(({ claims }) => claims.flatMap(({ script }) => (script instanceof Unplayable ? [] : [script])));
  const failure = scripts.length > 0 ? await orUnplayable(() => proveBarriers(runner, scripts)) : undefined;
  // A host that distrusts the folder runs no hook there, so none refuses anything.
  const observe: Observe = failure instanceof Distrusted ? async () => "allow" : observer(runner);
  const refused = failure instanceof Distrusted ? undefined : failure?.message;

  const verified = tasks.map((task) =>
    options.schedule(task.probed, async () => {
      const obstacle = obstacleTo(task) ?? (refused && "the barriers could not be proven, so nothing was sent");
      if (obstacle || !task.hook) return judge(task.probed, [], obstacle);
      return judge(task.probed, await replay(task.hook, task.claims, runner, observe));
    }),
  );
  const proven = scripts.length > 0 && !failure;
  return {
    hooks: await settleAll(verified),
    barriers: proven ? BARRIERS.map((name) => runner.driver.barriers[name]) : [],
    refused,
  };
}

async function replay(hook: Hook, claims: Task["claims"], runner: HostRunner, observe: Observe): Promise<Replay[]> {
  const replays: Replay[] = [];
  for (const { role, expected, scenario, script } of claims) {
    const result = script instanceof Unplayable ? script : await observe(script, neighboursOf(hook, scenario, runner));
    const finding = result instanceof Unplayable ? { reason: result.message } : { observed: result };
    replays.push({ role, label: scenario.label, expected, ...finding });
  }
  return replays;
}

async function plan(runner: HostRunner, probed: ProbedHook, cwd: string): Promise<Task> {
  const { host, hooks } = runner;
  const hook = hooks.find(({ file, pointer }) => file === resolve(cwd, probed.file) && pointer === probed.pointer);
  const kind = hook?.scope === "agent" ? "agent" : "skill";
  const within: Within | undefined = hook?.onlyWithin ? { kind, name: hook.onlyWithin } : undefined;
  const claims = claimsOf(probed, host).map(async (claim) => ({
    ...claim,
    script: await orUnplayable(() => writeScript(claim.scenario, runner, within)),
  }));
  return { probed, hook, claims: await Promise.all(claims) };
}

function obstacleTo({ probed, hook, claims }: Task): string | undefined {
  if (probed.status === "observer" && claims.length === 0) return "an observer has no verdict to replay";
  if (probed.status === "unproven" || claims.length === 0) return "the audit has no canary for it";
  return hook ? undefined : "the host does not look in this file from here";
}

/**
 * Finds one hook's own effect. The settings are first played as they are: if nothing refuses, this hook doesn't. Any
 * other result may be a neighbour's doing, so it is played again without them. Outside a sandbox they never run,
 * as the audit may have found the canary unsafe to send to them.
 */
function observer(runner: HostRunner): Observe {
  const played = new Map<string, Promise<Outcome | Unplayable>>();
  const playOnce = (script: Script, muted: readonly Hook[]) => {
    const key = JSON.stringify([script, muted.map(({ file, pointer }) => [file, pointer])]);
    const result = played.get(key) ?? orUnplayable(() => play(runner, script, muted));
    played.set(key, result);
    return result;
  };
  const proofs = new Map<string, Promise<unknown>>();
  const proveOnce = (script: Script) => {
    const key = JSON.stringify([script.within, script.prompting, tripwiresFor([script], runner.host)]);
    if (!proofs.has(key))
      proofs.set(
        key,
        orUnplayable(() => proveBarriersWithin(runner, script)),
      );
    return proofs.get(key);
  };
  return async (script, neighbours) => {
    const failure = script.within && (await proveOnce(script));
    if (failure instanceof Unplayable) return failure;
    const isAllowed = runner.harness.isolation.confines && (await playOnce(script, [])) === "allow";
    return isAllowed ? "allow" : playOnce(script, neighbours);
  };
}
