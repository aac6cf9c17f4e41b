import { isObserver } from "@canarygate/canaries";
import { type DeclaredCanary, declarationOf } from "@canarygate/config";
import { relativePath } from "@canarygate/findings";
import type { Harness } from "@canarygate/launch";
import { toAttempt, toScenario } from "@canarygate/launch";
import { type BaselineComparison, type Inspection, reportHook, type ScannedHook } from "@canarygate/scanner";
import { type Declarations, isWired, probeHook } from "@canarygate/search";
import type { AuditOptions } from "../model/options.ts";
import type { ProbedHook } from "../model/report.ts";
import { judge, judgeUnrun } from "../verdict/judge.ts";
import { rerunCommand } from "../verdict/rerun.ts";
import { missedByRule, statusOf } from "../verdict/rules.ts";
import { restoreCanary } from "./stored-canary.ts";

/** What all the hooks of one audit share. */
export interface Run {
  inspection: Inspection;
  options: AuditOptions;
  baseline: BaselineComparison;
  marker: string;
}

/** A hook, with what the user, the baseline or the caller has declared about it. */
export interface Subject {
  scanned: ScannedHook;
  declared?: Declarations;
  isKnown?: boolean;
}

export function subjectOf(scanned: ScannedHook, { inspection, options, baseline }: Run): Subject {
  const byUser = declarationOf(inspection.config, scanned.hook)?.gate;
  const byCaller = options.declare?.(scanned.hook);
  const stored = baseline.gateOf(scanned.hook);
  const restore = (canary: DeclaredCanary) =>
    restoreCanary(canary, { startDir: inspection.startDir, home: options.home });
  const proven = stored?.canary && restore(stored.canary);
  // Only a fingerprint of all of its files outweighs a run: in a fresh checkout, their times hide every edit.
  const isUnchanged =
    scanned.reading.complete && stored?.fingerprint !== undefined && baseline.isUnchanged(scanned.hook);
  const provenRules = (isUnchanged ? [] : stored?.rules)?.map(({ text, canary }) => ({
    text,
    canary: restore(canary),
  }));
  const canaries = [...(byUser?.blocks ?? []), ...(byUser?.allows ?? [])];
  const involvesAll = canaries.some((canary) => typeof canary !== "string" && "steps" in canary);
  if (!byCaller) return { scanned, declared: { ...byUser, proven, provenRules, isUnchanged, involvesAll } };
  // The caller knows this hook, so what it says outranks guesses from the source.
  const faults = scanned.faults.filter(
    ({ finding }) => finding.severity === "error" && finding.file === scanned.hook.file,
  );
  const intent = byCaller.blocks?.length ? "gate" : "observer";
  return {
    declared: byUser ?? byCaller,
    isKnown: true,
    scanned: { ...scanned, faults, reading: { ...scanned.reading, intent, literals: [], evaluates: false } },
  };
}

export function whyNotRun({ scanned, declared }: Subject, harness?: Harness): string | undefined {
  const { hook } = scanned;
  if (declared?.skip !== undefined) return `skipped (${declared.skip})`;
  if (hook.type !== "command") return onlyTheHostRuns(hook);
  if (hook.command.trim() === "") return "it has no command";
  if (!harness) return undefined;
  if (!harness.isolation.confines && !hook.loaded) return "the host doesn't load it";
  if (harness.whyWithheld(hook)) return harness.whyWithheld(hook);
  return isObserver(scanned.reading) && !declared?.blocks && !harness.runsObservers
    ? "without a sandbox, observers run only with --observers"
    : undefined;
}

export function onlyTheHostRuns({ type }: ScannedHook["hook"]): string {
  return `a handler of type ${type} can only be run by the host`;
}

export async function probeSubject(
  subject: Subject,
  { inspection, options, baseline, marker }: Run,
  harness?: Harness,
  shareMs?: number,
): Promise<ProbedHook> {
  const { declared } = subject;
  const why = whyNotRun(subject, harness);
  const probed =
    harness && !why ? await probeHook(harness, { ...subject, inspection, options, marker, shareMs }) : undefined;
  const { scanned = subject.scanned, evidence } = probed ?? {};
  const verdict =
    harness && evidence
      ? judge({ scanned, evidence, whole: harness.isolation.whole, limitMs: harness.limitMs })
      : judgeUnrun(scanned, why ?? "the host has no such event", harness?.whyWithheld(scanned.hook) ? true : undefined);

  const { canary, control } = verdict;
  const skipped = verdict.status === "unproven" ? declared?.skip : undefined;
  const own = verdict.findings.filter(({ code }) => skipped === undefined || code !== "not-triggered");
  const isExplained =
    skipped !== undefined ||
    declared?.isUnchanged ||
    (!evidence && baseline.isUnchanged(scanned.hook)) ||
    own.some(({ code }) => code === "baseline-gate-stopped");
  const findings = [
    ...baseline.accept(own, scanned.hook),
    ...(isExplained ? [] : baseline.regression(scanned.hook, verdict.status)),
  ];
  // Sent by hand, a call that the host never routes would show the script at work and hide the fault.
  const telling =
    evidence && isWired(scanned, evidence) ? (missedByRule(verdict, evidence) ?? canary ?? control) : undefined;
  return {
    ...reportHook(scanned, { ...verdict, findings }, options.cwd),
    ...(skipped !== undefined && { skipped }),
    proof: {
      ...(canary && { canary: toAttempt(canary) }),
      ...(control && { control: toAttempt(control) }),
      ...(telling && { rerun: rerunCommand(scanned.hook, toAttempt(telling), options) }),
    },
    rules: (evidence?.rules ?? []).map((rule) => ({
      text: rule.text,
      position: { ...rule.position, file: relativePath(rule.position.file, options.cwd) },
      status: statusOf(rule),
      ...(rule.seen && { canary: toScenario(rule.seen) }),
      ...(rule.repair && { repair: rule.repair }),
    })),
    ...(options.hook !== undefined && { attempts: evidence?.observations.map(toAttempt) ?? [] }),
  };
}
