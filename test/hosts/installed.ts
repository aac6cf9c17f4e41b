import { existsSync } from "node:fs";
import { join } from "node:path";
import { programVariable } from "@canarygate/config";
import { type Host, hosts } from "@canarygate/hosts";
import { beforeEach, describe } from "vitest";
import { createPlace, type Place, type PlaceOptions } from "../support/place.ts";
import { ROOT } from "../support/workspace.ts";

export function programOf(host: Host): string {
  return process.env[programVariable(host)] ?? join(ROOT, ".tools/hosts/node_modules/.bin", host.program);
}

/** Defines tests that need a real host. Without it they are skipped, except in CI, where they fail. */
export function describeHost(host: Host, tests: (host: Host) => void): void {
  describe(host.title, () => {
    beforeEach(({ skip }) => {
      if (existsSync(programOf(host))) return;
      const advice = `${host.title} is not installed: run .ci/install-tools, or set ${programVariable(host)}`;
      if (process.env.CI === "true") throw new Error(advice);
      skip(advice);
    });
    tests(host);
  });
}

export function describeEachHost(tests: (host: Host) => void): void {
  for (const host of hosts) describeHost(host, tests);
}

/** A committed project whose environment names the installed host. */
export function placeWithHost(host: Host, options: PlaceOptions): Place {
  const place = createPlace({ git: true, ...options });
  return { ...place, env: { ...place.env, [programVariable(host)]: programOf(host) } };
}
