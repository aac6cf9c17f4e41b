import { availableParallelism } from "node:os";
import { programVariable } from "@canarygate/config";
import { hostNamed } from "@canarygate/hosts";
import { scheduler } from "../run/schedule.ts";
import type { Verification, VerifiedHook, VerifiedHost, VerifyOptions } from "./replay/model.ts";
import { unplayed, verifyHost } from "./replay/verify-host.ts";
import { judgeRule, verifyRules } from "./replay/verify-rules.ts";
import { withRunners } from "./replay/with-runners.ts";

/** A host takes a few hundred megabytes, and hooks with short time-outs must not starve. */
const HOSTS_AT_ONCE = Math.min(4, Math.ceil(availableParallelism() / 2));

/** Replays an audit's canaries and controls through the installed hosts, against a scripted model on loopback. */
export function verify(options: VerifyOptions): Promise<Verification> {
  const { report, cwd } = options;
  const names = [...new Set([...report.hooks, ...(report.permissions ?? [])].map(({ host }) => host))];
  const schedule = scheduler(report.hooks.length, options, HOSTS_AT_ONCE);
  // Canaries that were chosen for a sandbox are not sent outside one.
  const mode = report.isolation.kind === "sandbox" ? "sandbox" : options.isolation;

  return withRunners(names, { ...options, isolation: mode }, async ({ isolation, runners }) => {
    const hosts: VerifiedHost[] = [];
    const hooks: VerifiedHook[] = [];
    const permissions: VerifiedHook[] = [];
    for (const host of names.map(hostNamed)) {
      const { name, title, testedVersion } = host;
      const probed = report.hooks.filter((hook) => hook.host === name);
      const rules = report.permissions?.filter((rule) => rule.host === name) ?? [];
      const runner = runners.find((candidate) => candidate.host === host);
      const missing = `${title} was not found: put \`${host.program}\` on the PATH, or set ${programVariable(host)}`;
      const { hooks: verified, ...proof } = runner
        ? await verifyHost(runner, probed, cwd, schedule)
        : unplayed(probed, missing);
      const version = await runner?.version();
      hosts.push({ host: name, title, program: runner?.program, version, testedVersion, ...proof });
      hooks.push(...verified);
      permissions.push(...(runner ? await verifyRules(runner, rules) : rules.map((rule) => judgeRule(rule, missing))));
    }
    return { version: 1, kind: "verify", isolation, hosts, hooks, ...(permissions.length > 0 && { permissions }) };
  });
}
