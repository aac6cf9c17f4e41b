import { availableParallelism } from "node:os";
import { programVariable } from "@canarygate/config";
import { type Host, hostNamed } from "@canarygate/hosts";
import pLimit from "p-limit";
import type { ProbedHook } from "../model/report.ts";
import type { HostRunner } from "./replay/host-runner.ts";
import { judge } from "./replay/judge.ts";
import type { Verification, VerifiedHook, VerifiedHost, VerifyOptions } from "./replay/model.ts";
import { type Schedule, verifyHost } from "./replay/verify-host.ts";
import { judgeRule, verifyRules } from "./replay/verify-rules.ts";
import { withRunners } from "./replay/with-runners.ts";

/** A host takes a few hundred megabytes, and hooks with short time-outs must not starve. */
const MAX_HOSTS_AT_ONCE = 4;

/** Replays an audit's canaries and controls through the installed hosts, against a scripted model on loopback. */
export function verify(options: VerifyOptions): Promise<Verification> {
  const { report, cwd } = options;
  const names = [...new Set([...report.hooks, ...(report.permissions ?? [])].map(({ host }) => host))];
  const schedule = scheduler(options);
  // Canaries that were chosen for a sandbox are not sent outside one.
  const mode = report.isolation.kind === "sandbox" ? "sandbox" : options.isolation;

  return withRunners(names, { ...options, isolation: mode }, async ({ isolation, runners }) => {
    const hosts: VerifiedHost[] = [];
    const hooks: VerifiedHook[] = [];
    const permissions: VerifiedHook[] = [];
    for (const host of names.map(hostNamed)) {
      const probed = report.hooks.filter((hook) => hook.host === host.name);
      const runner = runners.find((candidate) => candidate.host === host);
      const { hooks: verified, ...proof } = runner
        ? await verifyHost(runner, probed, { cwd, schedule })
        : notInstalled(host, probed);
      hosts.push({ ...(await describeHost(host, runner)), ...proof });
      hooks.push(...verified);
      const rules = report.permissions?.filter((rule) => rule.host === host.name) ?? [];
      permissions.push(
        ...(runner ? await verifyRules(runner, rules) : rules.map((rule) => judgeRule(rule, [], whyMissing(host)))),
      );
    }
    return { version: 1, kind: "verify", isolation, hosts, hooks, ...(permissions.length > 0 && { permissions }) };
  });
}

function scheduler({ report, onProgress, signal }: VerifyOptions): Schedule {
  const limit = pLimit(Math.min(MAX_HOSTS_AT_ONCE, Math.ceil(availableParallelism() / 2)));
  let done = 0;
  return ({ id }, work) =>
    limit(async () => {
      signal?.throwIfAborted();
      onProgress?.({ done, total: report.hooks.length, id });
      const result = await work();
      done++;
      return result;
    });
}

function whyMissing(host: Host): string {
  return `${host.title} was not found: put \`${host.program}\` on the PATH, or set ${programVariable(host)}`;
}

function notInstalled(host: Host, hooks: readonly ProbedHook[]) {
  return { barriers: [], hooks: hooks.map((hook) => judge(hook, [], whyMissing(host))) };
}

async function describeHost({ name, title, testedVersion }: Host, runner: HostRunner | undefined) {
  return { host: name, title, program: runner?.program, version: await runner?.version(), testedVersion };
}
