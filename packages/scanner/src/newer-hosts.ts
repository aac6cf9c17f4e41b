import { installedVersion, type World } from "@canarygate/config";
import type { Finding } from "@canarygate/findings";
import { hosts } from "@canarygate/hosts";
import { createFinding } from "./catalogue.ts";
import type { Inspection } from "./model/scan.ts";

/** A note for each host that has hooks or rules here, and is newer than the release that was tested. It starts none. */
export function newerHosts({ hooks, permissions }: Inspection, world: World): Finding[] {
  const entries = [...hooks.map(({ hook }) => hook), ...permissions];
  return hosts.flatMap((host) => {
    const first = entries.find((entry) => entry.host === host.name);
    const installed = first && installedVersion(host.name, world);
    if (!first || !installed?.newerThanTested) return [];
    const args = { installed: installed.version, tested: host.testedVersion };
    const position = { file: first.position.file, line: 1, column: 1 };
    return { ...createFinding("host-newer-than-tested", args, { host, position }), accepted: true, note: true };
  });
}
