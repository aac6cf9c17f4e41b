import { dirname } from "node:path";
import { discover, findHost, installFolder } from "@canarygate/config";
import { type HostName, hostNamed } from "@canarygate/hosts";
import { NO_ISOLATION, withHarness } from "@canarygate/launch";
import type { IsolationReport } from "@canarygate/sandbox";
import { inspect } from "@canarygate/scanner";
import { drivers } from "@canarygate/verify";
import { HostRunner } from "./host-runner.ts";
import type { VerifyOptions } from "./model.ts";

interface RunnerOptions extends Omit<VerifyOptions, "report"> {
  /** The home was made for this run, so it has no credentials to hide from untrusted hooks. */
  throwawayHome?: boolean;
}

/** Sets up isolation in which these hosts can run, and gives `work` a runner for each that is installed. */
export async function withRunners<Result>(
  names: readonly HostName[],
  options: RunnerOptions,
  work: (hosts: { isolation: IsolationReport; runners: HostRunner[] }) => Promise<Result>,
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
    files: installed.flatMap(({ host }) => drivers[host.name].homeFiles(host.userPaths(options))),
    programs: [dirname(process.execPath), ...installed.map(({ program }) => installFolder(program))],
    loopback: true,
    ...(options.throwawayHome && { trusted: true }),
  };
  return withHarness(inspection, inspection.hooks, { ...options, needs }, (harness) => {
    const runners = installed.map(
      ({ host, program }) => new HostRunner(host, program, harness, inspection, options.assumeTrusted),
    );
    return work({ isolation: harness.isolation.report, runners });
  });
}
