import type { World } from "@canarygate/config";
import { isWithin, realPath } from "@canarygate/files";
import type { Finding } from "@canarygate/findings";
import { hosts } from "@canarygate/hosts";
import type { Fault, Inspection, ScannedHook } from "@canarygate/scanner";
import type { ProbedHook } from "../model/report.ts";

const PACKAGE_FOLDER = /[\\/](?:node_modules|site-packages)[\\/]/;

/** Whether a host or a package manager put this file in place, and so would overwrite a change at the next update. */
export function isInstalled(file: string, user: Pick<World, "home" | "env">): boolean {
  const real = realPath(file);
  return PACKAGE_FOLDER.test(real) || hosts.some((host) => isWithin(realPath(host.userPaths(user).plugins), real));
}

/** Managed settings and plugins are someone else's, except in a plugin's own repository. */
function isForeign({ hook }: ScannedHook, { projectRoot }: Inspection): boolean {
  return hook.scope === "managed" || (hook.scope === "plugin" && !isWithin(projectRoot, hook.file));
}

/** Faults whose repair changes nothing that a script or a matcher means on any host. */
const NEUTRAL = ["value-invalid", "script-not-executable", "script-crlf", "shebang-missing"];

/** To give a borrowed hook this host's names would break it on the host that it was written for. */
function suitsOwner({ finding }: Fault, { hook }: ScannedHook): boolean {
  return !hook.borrowed || NEUTRAL.includes(finding.code);
}

/**
 * The faults of a hook that `fix` may repair next. A mere suspicion is left alone: in a gate that works, an `exit 1`
 * may be a warning on purpose.
 */
export function repairableFaults(scanned: ScannedHook, verdict: ProbedHook, inspection: Inspection): Fault[] {
  if (isForeign(scanned, inspection) || verdict.skipped !== undefined) return [];
  const ofItsFile = inspection.faults.filter(
    ({ finding, repair }) => repair && finding.file === scanned.hook.file && finding.severity === "error",
  );
  // Nothing else in a file can be edited until it parses.
  if (ofItsFile.length > 0) return ofItsFile;

  const stands = ({ finding }: Fault) => verdict.findings.find((other) => isSame(finding, other));
  const isCertain = (fault: Fault) =>
    stands(fault)?.severity === "error" || (stands(fault) && !fault.experiment && fault.finding.severity === "warning");
  const certain = scanned.faults.filter((fault) => fault.repair && isCertain(fault) && suitsOwner(fault, scanned));
  return [...certain, ...deadRules(verdict)];
}

function deadRules({ rules, findings }: ProbedHook): Fault[] {
  return rules.flatMap(({ position, repair }) => {
    const finding = findings.find((other) => isSame({ ...other, ...position, code: "rule-dead" }, other));
    return finding && repair ? { finding, repair } : [];
  });
}

/** Those that may be tried on a broken gate once the certain ones have not been enough. */
export function suspectedFaults(scanned: ScannedHook, verdict: ProbedHook, inspection: Inspection): Fault[] {
  const isBroken = verdict.status !== "alive" && verdict.status !== "observer" && verdict.status !== "unproven";
  return isBroken && !isForeign(scanned, inspection)
    ? scanned.faults.filter((fault) => fault.repair && suitsOwner(fault, scanned))
    : [];
}

function isSame(a: Finding, b: Finding): boolean {
  return a.code === b.code && a.line === b.line && a.column === b.column;
}
