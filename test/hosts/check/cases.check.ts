import { existsSync } from "node:fs";
import { findHost, programVariable } from "@canarygate/config";
import { type Call, type Host, hosts, type Outcome } from "@canarygate/hosts";
import type { LaunchOptions } from "@canarygate/launch";
import { explain } from "@canarygate/prober";
import { Distrusted, orUnplayable, Unplayable } from "@canarygate/verify";
import { describe, test } from "vitest";
import type { HostRunner } from "../../../packages/prober/src/real-host/replay/host-runner.ts";
import { play } from "../../../packages/prober/src/real-host/replay/play.ts";
import { writeScript } from "../../../packages/prober/src/real-host/replay/script.ts";
import { proveBarriers } from "../../../packages/prober/src/real-host/replay/tripwire.ts";
import { withRunners } from "../../../packages/prober/src/real-host/replay/with-runners.ts";
import { createPlace } from "../../support/place.ts";
import { layOutCase, type ProtocolCase, protocolCases } from "../cases.ts";
import { programOf } from "../installed.ts";

const only = new RegExp(process.env.CHECK_HOSTS_ONLY ?? "");

/** Gives `work` the host in a sandbox that cuts off the network. */
function withHost<Result>(
  host: Host,
  program: string,
  options: LaunchOptions,
  work: (runner: HostRunner) => Promise<Result>,
): Promise<Result> {
  const env = { ...options.env, [programVariable(host)]: program };
  return withRunners(
    [host.name],
    { ...options, env, isolation: "sandbox", throwawayHome: true },
    ({ runners: [runner] }) => {
      if (!runner?.harness.isolation.confines) throw new Error("The check needs a sandbox that cuts off the network.");
      return work(runner);
    },
  );
}

const scriptFor = (call: Call, runner: HostRunner) => writeScript({ label: call.event, before: [], call }, runner);

/**
 * Proves the barriers for these calls in an empty project, and returns the host's version. In a case's own project, a hook
 * that the host loads against our expectation would fail the proof, and so hide the very difference that we look for.
 */
async function prepare(runner: HostRunner, cases: readonly ProtocolCase[]): Promise<string | undefined> {
  const scripts = await Promise.all(cases.map(({ call }) => orUnplayable(() => scriptFor(call, runner))));
  await proveBarriers(
    runner,
    scripts.flatMap((script) => (script instanceof Unplayable ? [] : [script])),
  );
  return runner.version();
}

async function observe(runner: HostRunner, call: Call): Promise<Outcome | Unplayable> {
  const result = await orUnplayable(() => play(runner, scriptFor(call, runner), []));
  // A host that distrusts the folder runs no hook there.
  return result instanceof Distrusted ? "allow" : result;
}

for (const host of hosts) {
  const cases = protocolCases.filter((one) => one.host === host.name && only.test(one.id));
  if (cases.length === 0) continue;
  const world = { cwd: process.cwd(), home: "", env: process.env };
  const program = existsSync(programOf(host)) ? programOf(host) : findHost(host, world);

  describe(host.title, () => {
    if (!program) return test(`${cases.length} cases`, ({ skip }) => skip("the host is not installed"));
    let isReady = false;

    test("the barriers", async () => {
      const options = { ...createPlace({ git: true }), assumeTrusted: true };
      const version = await withHost(host, program, options, (runner) => prepare(runner, cases));
      process.stdout.write(`${host.title} ${version} is installed, and ${host.testedVersion} was last checked.\n`);
      isReady = true;
    });

    for (const one of cases)
      test(one.id, async ({ skip, task }) => {
        if (!isReady) return skip("the barriers could not be proven");
        const options = layOutCase(one);
        const explained = await explain(options);
        const observed = explained.hosts.some(({ permission }) => permission)
          ? new Unplayable("a permission rule decides it, and the barriers hide those")
          : await withHost(host, program, options, (runner) => observe(runner, options.call));
        const isPlayed = !(observed instanceof Unplayable);
        Object.assign(task.meta, { isPlayed });
        if (explained.outcome !== one.outcome || (isPlayed && observed !== one.outcome)) {
          const real = isPlayed ? observed : "not played";
          throw new Error(`real host: ${real}, explain: ${explained.outcome}, recorded: ${one.outcome}. ${one.note}`);
        }
        if (!isPlayed) skip(observed.message);
      });
  });
}
