import type { ScannedHook } from "@canarygate/scanner";
import { auditHooks } from "../audit.ts";
import type { AuditOptions } from "../model/options.ts";
import type { ProbedHook } from "../model/report.ts";
import type { Draft } from "./draft.ts";

export function isHealthy(hook: ProbedHook | undefined): boolean {
  return hook?.status === "alive" || hook?.status === "observer";
}

/** Every hook's verdict with these edits, unless one is the worse for them. Only those that `files` touch are probed again. */
export async function verdictsWith(
  draft: Draft,
  files: readonly string[],
  known: readonly ProbedHook[],
  options: AuditOptions,
): Promise<ProbedHook[] | undefined> {
  const inspection = draft.inspect(options);
  if (inspection.hooks.length !== known.length) return undefined;
  const touched = inspection.hooks.filter((scanned, index) => isTouched(scanned, known[index], files));
  const { hooks } = await auditHooks(inspection, { ...options, pending: draft.pending }, (scanned) =>
    touched.includes(scanned),
  );
  const verdicts = inspection.hooks.map(
    (scanned, index) => (hooks[touched.indexOf(scanned)] ?? known[index]) as ProbedHook,
  );
  return verdicts.some((verdict, index) => isWorse(known[index], verdict)) ? undefined : verdicts;
}

/** Whether the edits would make a host stop running a gate that works, until the user trusts it again. */
export function losesTrust(draft: Draft, known: readonly ProbedHook[], options: AuditOptions): boolean {
  const { hooks } = draft.inspect(options);
  return known.some(({ status }, index) => status === "alive" && !hooks[index]?.hook.loaded);
}

function isTouched({ hook, reading }: ScannedHook, known: ProbedHook | undefined, files: readonly string[]): boolean {
  if (reading.sources.some(({ file }) => file && files.includes(file))) return true;
  const isAsItWas = isHealthy(known) && hook.command === known?.command && hook.id === known.id;
  return files.includes(hook.file) && !isAsItWas;
}

/** A hook that starts to block everything is worse than one that did nothing. */
function isWorse(before: ProbedHook | undefined, after: ProbedHook): boolean {
  const jams = (hook?: ProbedHook) =>
    hook?.status !== "alive" && hook?.proof.control !== undefined && hook.proof.control.outcome !== "allow";
  return (isHealthy(before) && after.status !== before?.status) || (jams(after) && !jams(before));
}
