import type { Finding } from "@canarygate/findings";
import { heldBack, isSequence, type Observation } from "@canarygate/launch";
import { isWithheld } from "@canarygate/sandbox";
import { GENERATED, type Reading } from "@canarygate/scanner";
import { actualRuns, asEvidence, type Case } from "./verdict.ts";

/** Each doubt is a clause on why what a hook did here may not be what it does for the user. */

export function isolationDoubt({ scanned, evidence, whole }: Case): string | undefined {
  const lack = actualRuns(evidence)
    .map((seen) => heldBack(seen, seen.crash, whole))
    .find(Boolean);
  if (lack) return lack;
  const uninstalled = actualRuns(evidence).find((seen) => lacksInstalled(seen, scanned.reading))?.crash;
  if (uninstalled) return `it may need what is installed when a session starts (${uninstalled.line})`;
  if (evidence.installs && actualRuns(evidence).some(({ crash }) => crash && crash.kind !== "start"))
    return "it installs packages, which probes can't do; run it once by hand first";
  if (evidence.hidden) return `it reads ${evidence.hidden}, which is hidden from a project that you haven't trusted`;
  // Git sets its variables for its own hooks, and an agent's never get them.
  const secret = scanned.reading.variables.find((name) => isWithheld(name) && !name.startsWith("GIT_"));
  return secret && `it reads ${secret}, which probes withhold`;
}

/** It lacks a package or a program, or a file that an installer makes. A file of its own is no such thing. */
function lacksInstalled({ crash }: Observation, { installers }: Reading): boolean {
  if (installers.length === 0 || (crash?.kind !== "dependency" && crash?.kind !== "start")) return false;
  if (GENERATED.test(crash.line)) return true;
  if (/No module named|ImportError/.test(crash.line)) return installers.includes("python");
  if (/Cannot find (?:module|package) '[^./]/.test(crash.line))
    return installers.some((one) => one === "javascript" || one === "build");
  return installers.some((one) => one !== "download") && /: [\w-]+: (?:command )?not found/.test(crash.line);
}

/** A hook that catches its own network error and fails closed leaves no trace of why. */
export function networkDoubt({ evidence }: Case): string | undefined {
  return evidence.usesNetwork ? "it asks a server, which probes can't reach" : undefined;
}

/** A launch was ended at our own limit, and not at the host's. */
export function wasCut({ evidence }: Case): boolean {
  return actualRuns(evidence).some(({ run, late }) => run.timedOut && !late);
}

export function limitDoubt(facts: Case): string | undefined {
  if (actualRuns(facts.evidence).some(({ run }) => run.truncated)) return "it wrote more output than a probe keeps";
  return wasCut(facts) ? `it was still running after ${facts.limitMs / 1000}s (raise --timeout)` : undefined;
}

export function sourceDoubt({ scanned }: Case, findings: readonly Finding[]): string | undefined {
  if (scanned.reading.intent !== "opaque") return undefined;
  const missing = findings.find(({ code }) => code === "script-missing");
  return missing ? asEvidence(missing) : "what it decides can't be read from its source";
}

export function timeDoubt({ evidence }: Case): string | undefined {
  return evidence.outOfTime ? "the search ran out of time" : undefined;
}

/** A declared sequence may need a hook that was not run. */
export function sequenceDoubt({ evidence: { missed, unbuilt } }: Case): string | undefined {
  return missed.some(({ conditions }) => isSequence(conditions)) ? unbuilt[0] : undefined;
}

export function programDoubt(missing: string | undefined): string | undefined {
  return missing && `it needs ${missing}, which isn't installed`;
}

export function stateDoubt({ evidence: { stateful, unbuilt } }: Case, judgesState = false): string | undefined {
  if (unbuilt.length > 0) return `a state that it depends on could not be built (${unbuilt[0]})`;
  return stateful || judgesState ? "it depends on a state of the project that was not found" : undefined;
}
