import {
  type Discovery,
  type DiscoveryOptions,
  declarationOf,
  discover,
  type ProjectConfigResult,
} from "@canarygate/config";
import { nearest } from "@canarygate/hosts";
import type { Fault } from "../model/fault.ts";
import { createFinding } from "../model/finding.ts";

export function configFaults(
  result: ProjectConfigResult,
  { hooks: audited, startDir }: Discovery,
  options: DiscoveryOptions,
): Fault[] {
  const faults = result.problems.map(({ kind, message, position }) => {
    return {
      finding: createFinding(
        kind === "invalid" ? "config-invalid" : "config-key-unknown",
        { cause: message },
        { position, ...(kind === "misspelt" && { severity: "error" }) },
      ),
    };
  });
  // With the audit narrowed, a declared hook may be among those left out.
  const isNarrowed = options.settings !== undefined || options.hosts !== undefined;
  const hasGates = result.config.audit?.gates !== undefined;
  const others =
    isNarrowed && hasGates ? discover({ ...options, cwd: startDir, settings: undefined, hosts: undefined }).hooks : [];
  const hooks = [...audited, ...others];

  const used = new Set(hooks.map((hook) => declarationOf(result.config, hook)?.key));
  const ids = [...new Set(hooks.map(({ id }) => id))];
  const strays = Object.keys(result.config.audit?.gates ?? {}).filter((id) => !used.has(id));
  return [
    ...faults,
    ...strays.map((id) => {
      const args = { id, suggestion: nearest(id, ids) ?? ids.find((other) => other.endsWith(`:${id}`)) };
      // Under a misspelt id, what the user declared goes unchecked. A team's id may just name a hook that only others have.
      const severity = nearest(id, ids)?.startsWith(`${id.split("#")[0]}#`) === false ? "error" : "warning";
      return {
        finding: createFinding("config-gate-unknown", args, {
          position: result.locate(["audit", "gates", id]),
          severity,
        }),
      };
    }),
  ];
}
