import { dirname } from "node:path";
import { discover, findHost, installFolder } from "@canarygate/config";
import { type HostName, hostNamed } from "@canarygate/hosts";
import type { IsolationReport } from "@canarygate/sandbox";
import { inspect } from "@canarygate/scanner";
import { NO_ISOLATION, withHarness } from "@canarygate/search";
import { drivers } from "@canarygate/verify";
import { HostRunner } from "./host-runner.ts";
import type { VerifyOptions } from "./model.ts";

export interface InstalledHosts {
  isolation: IsolationReport;
  /** One for each host that is installed. */
  runners: HostRunner[];
}

interface RunnerOptions extends Omit<VerifyOptions, "report"> {
  /** The home was made for this run, so it has no credentials to hide from untrusted hooks. */
  throwawayHome?: boolean;
}

/** Sets up isolation in which these hosts can run, and takes it down once `work` is done. */
export async function withRunners<Result>(
  names: readonly HostName[],
  options: RunnerOptions,
  work: (hosts: InstalledHosts) => Promise<Result>,
): Promise<Result> {
  const installed = names.map(hostNamed).flatMap((host) => {
    const program = findHost(host, options);
    return program ? [{ host, program }] : [];
  });
  if (installed.length === 0) return work({ isolation: NO_ISOLATION, runners: [] });

  // A host loads all its files, also where the audit has read only one of them.
  const cwd = options.settings ? discover(options).startDir : options.cwd;
  const inspection = inspect({ ...options, cwd, settings: undefined, hosts: names });
  const needs = {
    files: installed.flatMap(({ host }) => drivers[host.name].homeFiles(options)),
    programs: [dirname(process.execPath), ...installed.map(({ program }) => installFolder(program))],
    loopback: true,
    ...(options.throwawayHome && { trusted: true }),
  };
  return withHarness(inspection, inspection.hooks, { ...options, needs }, (harness) => {
    const runners = installed.map(({ host, program }) => {
      const scanned = inspection.hooks.filter(({ hook }) => hook.host === host.name);
      return new HostRunner({
        host,
        program,
        scanned,
        permissions: inspection.permissions,
        harness,
        assumeTrusted: options.assumeTrusted,
      });
    });
    return work({ isolation: harness.isolation.report, runners });
  });
}
