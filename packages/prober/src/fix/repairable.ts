import type { World } from "@canarygate/config";
import { isWithin, realPath } from "@canarygate/files";
import { hosts, type Position } from "@canarygate/hosts";
import type { Fault, Inspection, ScannedHook } from "@canarygate/scanner";
import type { ProbedHook } from "../model/report.ts";

const PACKAGE_FOLDER = /[\\/](?:node_modules|site-packages)[\\/]/;

/** Whether a host or a package manager put this file in place, and so would overwrite a change at the next update. */
export function isInstalled(file: string, user: Pick<World, "home" | "env">): boolean {
  const real = realPath(file);
  return PACKAGE_FOLDER.test(real) || hosts.some((host) => isWithin(realPath(host.userPaths(user).plugins), real));
}

/** Faults whose repair changes nothing that a script or a matcher means on any host. */
const NEUTRAL = ["value-invalid", "script-not-executable", "script-crlf", "shebang-missing"];

/**
 * The faults of a hook that `fix` may repair next. A mere suspicion is tried only on a broken gate, once the certain
 * faults have not been enough: in a gate that works, an `exit 1` may be a warning on purpose.
 */
export function repairableFaults({ hook, faults }: ScannedHook, verdict: ProbedHook, inspection: Inspection): Fault[] {
  // Managed settings and plugins are someone else's, except in a plugin's own repository.
  if (hook.scope === "managed" || (hook.scope === "plugin" && !isWithin(inspection.projectRoot, hook.file))) return [];
  const ofItsFile = inspection.faults.filter(
    ({ finding, repair }) => repair && finding.file === hook.file && finding.severity === "error",
  );
  // To give a borrowed hook this host's names would break it on the host that it was written for.
  const own = faults.filter(({ finding, repair }) => repair && (!hook.borrowed || NEUTRAL.includes(finding.code)));
  const reported = (code: string, { line, column }: Position) =>
    verdict.findings.find((other) => other.code === code && other.line === line && other.column === column);
  const certain = own.filter(({ finding, experiment }) => {
    const stands = reported(finding.code, finding);
    return stands && (stands.severity === "error" || (!experiment && finding.severity === "warning"));
  });
  const deadRules = verdict.rules.flatMap(({ position, repair }) => {
    const finding = reported("rule-dead", position);
    return finding && repair ? { finding, repair } : [];
  });
  // Nothing else in a file can be edited until it parses.
  const sure = ofItsFile.length > 0 ? ofItsFile : [...certain, ...deadRules];
  if (sure.length > 0 && verdict.skipped === undefined) return sure;
  return ["alive", "observer", "unproven"].includes(verdict.status) ? [] : own;
}
