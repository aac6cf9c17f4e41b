import { resolve } from "node:path";
import type { Hook, Outcome } from "@canarygate/hosts";
import type { Scenario } from "@canarygate/launch";
import { BARRIERS, Distrusted, orUnplayable, Unplayable, type Within } from "@canarygate/verify";
import type { ProbedHook } from "../../model/report.ts";
import { type Schedule, settleAll } from "../../run/schedule.ts";
import { claimsOf } from "./claims.ts";
import type { HostRunner } from "./host-runner.ts";
import { judge, observed } from "./judge.ts";
import type { Replay, VerifiedHook, VerifiedHost } from "./model.ts";
import { neighboursOf } from "./mute.ts";
import { play } from "./play.ts";
import { type Script, writeScript } from "./script.ts";
import { proveBarriers, tripwiresFor } from "./tripwire.ts";

export type HostVerification = Pick<VerifiedHost, "barriers" | "refused"> & { hooks: VerifiedHook[] };

/** A claim, ready to be played. With a `doubt`, a missing refusal contradicts nothing. */
type Planned = Replay & { script: Script | Unplayable; neighbours: Hook[]; doubt?: Unplayable };

/** The result for a host that is not started. */
export function unplayed(hooks: readonly ProbedHook[], why: string): HostVerification {
  return { barriers: [], hooks: hooks.map((hook) => judge(hook, why)) };
}

/** Proves the barriers, and only then plays the claims about one host's hooks. The report's paths start at `cwd`. */
export async function verifyHost(
  runner: HostRunner,
  hooks: readonly ProbedHook[],
  cwd: string,
  schedule: Schedule,
): Promise<HostVerification> {
  // The host starts all its hooks, so one that must not run keeps it from being started.
  const withheld = runner.hooks.map(runner.harness.whyWithheld).find(Boolean);
  if (withheld) return unplayed(hooks, withheld);
  const tasks = await Promise.all(hooks.map(async (hook) => ({ hook, claims: await plan(runner, hook, cwd) })));
  const planned = tasks.flatMap(({ claims }) => (typeof claims === "string" ? [] : claims));
  const scripts = planned.flatMap(({ script }) => (script instanceof Unplayable ? [] : script));
  const failure = scripts.length > 0 ? await orUnplayable(() => proveBarriers(runner, scripts)) : undefined;
  // A host that distrusts the folder runs no hook there, so none refuses anything.
  const observe = failure instanceof Distrusted ? () => "allow" as const : observer(runner);
  const refused = failure instanceof Distrusted ? undefined : failure?.message;

  const replay = async (claims: Planned[] | string) => {
    if (typeof claims === "string") return claims;
    if (refused) return "the barriers could not be proven, so nothing was sent";
    const replays: Replay[] = [];
    for (const { script, neighbours, doubt, ...claim } of claims) {
      const result = script instanceof Unplayable ? script : await observe(script, neighbours);
      replays.push({
        ...claim,
        ...observed(doubt && result === "allow" && claim.expected !== result ? doubt : result),
      });
    }
    return replays;
  };
  const verified = tasks.map(({ hook, claims }) => schedule(hook.id, async () => judge(hook, await replay(claims))));
  const barriers = scripts.length > 0 && !failure ? BARRIERS.map((name) => runner.driver.barriers[name]) : [];
  return { hooks: await settleAll(verified), barriers, refused };
}

/** The claims about one hook, or why there is none to play. */
async function plan(runner: HostRunner, probed: ProbedHook, cwd: string): Promise<Planned[] | string> {
  const claims = claimsOf(probed, runner.host);
  if (probed.status === "observer" && claims.length === 0) return "an observer has no verdict to replay";
  if (probed.status === "unproven" || claims.length === 0) return "the audit has no canary for it";
  const hook = runner.hooks.find(
    ({ file, pointer }) => file === resolve(cwd, probed.file) && pointer === probed.pointer,
  );
  if (!hook) return "the host does not look in this file from here";
  if (hook.uninstalled && !runner.driver.loadsPlugins) return "the host loads this plugin only once it is installed";
  if (hook.uninstalled && probed.findings.some(({ code }) => code === "plugin-path-relative"))
    return "its fault shows only in a project other than the plugin's own";
  const kind = hook.scope === "agent" ? "agent" : "skill";
  const within: Within | undefined = hook.onlyWithin ? { kind, name: hook.onlyWithin } : undefined;
  return Promise.all(
    claims.map(async ({ role, expected, scenario }) => {
      const script = await orUnplayable(() => writeScript(scenario, runner, within));
      const neighbours = neighboursOf(hook, scenario, runner);
      return {
        role,
        label: scenario.label,
        expected,
        script,
        neighbours,
        doubt: transcriptDoubt(runner, hook, scenario),
      };
    }),
  );
}

/** The audit's transcript shows the agent writing a state's files. Here they are written behind the host's back. */
function transcriptDoubt({ host, inspection }: HostRunner, hook: Hook, { before }: Scenario): Unplayable | undefined {
  const fields = inspection.hooks.find((scanned) => scanned.hook === hook)?.reading.fields ?? [];
  const writesFiles = before.some((step) => "state" in step && step.state.files);
  return writesFiles && fields.includes(host.keys(hook.event).transcript)
    ? new Unplayable("the hook may look in the transcript for edits, which the scripted model doesn't make")
    : undefined;
}

/**
 * Finds one hook's own effect. The settings are first played as they are: if nothing refuses, this hook doesn't. Any
 * other result may be a neighbour's doing, so it is played again without them. Outside a sandbox they never run,
 * as the audit may have found the canary unsafe to send to them.
 */
function observer(runner: HostRunner): (script: Script, neighbours: readonly Hook[]) => Promise<Outcome | Unplayable> {
  const results = new Map<string, Promise<unknown>>();
  const once = <Result>(what: unknown[], work: () => Promise<Result>) => {
    const key = JSON.stringify(what);
    if (!results.has(key)) results.set(key, orUnplayable(work));
    return results.get(key) as Promise<Result | Unplayable>;
  };
  return async (script, neighbours) => {
    const { within, prompting } = script;
    const proof = [within, prompting, tripwiresFor([script], runner.host)];
    const failure = within && (await once(proof, () => proveBarriers(runner, [script], within)));
    if (failure instanceof Unplayable) return failure;
    const playWithout = (muted: readonly Hook[]) =>
      once([script, muted.map(({ id }) => id)], () => play(runner, script, muted));
    return runner.harness.isolation.confines && (await playWithout([])) === "allow" ? "allow" : playWithout(neighbours);
  };
}
