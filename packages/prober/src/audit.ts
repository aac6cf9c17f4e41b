import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import type { DeclaredGate } from "@canarygate/config";
import {
  createFinding,
  type Finding,
  type Inspection,
  inspect,
  relativeFinding,
  reportHook,
  type ScannedHook,
} from "@canarygate/scanner";
import pLimit from "p-limit";
import { AuditError } from "./audit-error.ts";
import { type Stage, sessionAt, withStage } from "./launch/stage.ts";
import type { AuditOptions } from "./model/options.ts";
import type { AuditReport, IsolationReport, ProbedHook } from "./model/report.ts";
import type { Evidence } from "./probe/evidence.ts";
import { toAttempt } from "./probe/observation.ts";
import { probeHook } from "./probe/probe-hook.ts";
import { isObserver, judge, judgeUnrun, type Verdict } from "./verdict/judge.ts";
import { rerunCommand } from "./verdict/rerun.ts";

const MAX_PARALLEL_HOOKS = 8;
export const NO_ISOLATION: IsolationReport = { kind: "none", detail: "no hook was run" };

interface Subject {
  scanned: ScannedHook;
  declared?: DeclaredGate;
}

/** Scans the hooks that the hosts would load, runs each in isolation, and reaches a verdict on it. */
export async function audit(options: AuditOptions): Promise<AuditReport> {
  const inspection = inspect(options);
  const marker = options.marker ?? `CANARYGATE-${randomBytes(4).toString("hex").toUpperCase()}`;
  const subjects = chooseHooks(inspection, options.hook).map((scanned) => subjectOf(scanned, inspection, options));
  const probeAll = (stage?: Stage) => {
    // One more than there are cores, since a probe also waits.
    const limit = pLimit(Math.min(availableParallelism() + 1, MAX_PARALLEL_HOOKS));
    let done = 0;
    const probeOne = async (subject: Subject) => {
      options.signal?.throwIfAborted();
      options.onProgress?.({ done, total: subjects.length, id: subject.scanned.hook.id });
      const hook = await probeSubject(subject, { inspection, options, marker, stage });
      done++;
      return hook;
    };
    return settleAll(subjects.map((subject) => limit(probeOne, subject)));
  };

  const { hooks, isolation } = subjects.some((subject) => whyNotRun(subject) === undefined)
    ? await withStage(inspection, inspection.hooks, options, async (stage) => ({
        hooks: await probeAll(stage),
        isolation: stage.isolation.report,
      }))
    : { hooks: await probeAll(), isolation: NO_ISOLATION };
  const findings = [
    ...inspection.faults.map(({ finding }) => finding),
    ...(options.hook ? [] : noGateFindings(inspection, hooks)),
  ];
  return {
    version: 1,
    kind: "run",
    marker,
    isolation,
    hooks,
    findings: findings.map((finding) => relativeFinding(finding, options.cwd)),
  };
}

function chooseHooks({ hooks }: Inspection, id?: string): ScannedHook[] {
  const chosen = hooks.filter(({ hook }) => id === undefined || hook.id === id);
  if (id === undefined || chosen.length > 0) return chosen;
  const known = hooks.map(({ hook }) => hook.id).join(", ");
  throw new AuditError(
    `No hook has the id ${id}. ${known ? `The hooks here are ${known}.` : "There are no hooks here."}`,
  );
}

function subjectOf(scanned: ScannedHook, { config }: Inspection, options: AuditOptions): Subject {
  const gates = config.audit?.gates ?? {};
  if (Object.hasOwn(gates, scanned.hook.id)) return { scanned, declared: gates[scanned.hook.id] };
  const declared = options.declare?.(scanned.hook);
  if (!declared) return { scanned };
  // The caller knows this hook, so what it says outranks guesses from the source.
  const faults = scanned.faults.filter(
    ({ finding }) => finding.severity === "error" && finding.file === scanned.hook.file,
  );
  const intent = declared.blocks?.length ? "gate" : "observer";
  return {
    declared,
    scanned: { ...scanned, faults, reading: { ...scanned.reading, intent, literals: [], evaluates: false } },
  };
}

function whyNotRun({ scanned, declared }: Subject, stage?: Stage): string | undefined {
  const { hook } = scanned;
  if (declared?.skip !== undefined) return `skipped (${declared.skip})`;
  if (hook.type !== "command") return `a handler of type ${hook.type} can only be run by the host`;
  if (hook.command.trim() === "") return "it has no command";
  if (!stage) return undefined;
  if (!stage.isolation.confines && !hook.loaded) return "the host doesn't load it";
  return isObserver(scanned) && !declared?.blocks && !stage.runsObservers
    ? "without a sandbox, observers run only with --observers"
    : undefined;
}

async function probeSubject(
  subject: Subject,
  run: { inspection: Inspection; options: AuditOptions; marker: string; stage?: Stage },
): Promise<ProbedHook> {
  const { scanned, declared } = subject;
  const { inspection, options, marker, stage } = run;
  const why = whyNotRun(subject, stage);
  const evidence: Evidence | undefined =
    stage && !why ? await probeHook(stage, { scanned, all: inspection.hooks, marker, declared }) : undefined;
  const verdict: Verdict =
    stage && evidence
      ? judge(scanned, evidence, { whole: stage.isolation.whole, limitMs: stage.limitMs })
      : judgeUnrun(scanned, why ?? "the host has no such event");

  const { canary, control } = verdict;
  const skipped = verdict.status === "unproven" ? declared?.skip : undefined;
  const findings =
    skipped === undefined ? verdict.findings : verdict.findings.filter(({ code }) => code !== "not-triggered");
  const telling = canary ?? control;
  const source = scanned.reading.sources.map(({ text }) => text).join("\n");
  const session = { ...sessionAt({ ...options, startDir: inspection.startDir }), id: marker };
  return {
    ...reportHook(scanned, { ...verdict, findings }, options.cwd),
    ...(skipped !== undefined && { skipped }),
    proof: {
      ...(canary && { canary: toAttempt(canary) }),
      ...(control && { control: toAttempt(control) }),
      ...(telling && {
        rerun: rerunCommand(scanned.hook, telling.candidate.call, session, `${scanned.hook.command}\n${source}`),
      }),
    },
    ...(options.hook !== undefined && { attempts: evidence?.observations.map(toAttempt) ?? [] }),
  };
}

function noGateFindings({ hooks: [first] }: Inspection, hooks: readonly ProbedHook[]): Finding[] {
  const onlyObservers = first && hooks.every(({ status }) => status === "observer");
  return onlyObservers ? [createFinding("nothing-can-block", {}, { position: first.hook.position })] : [];
}

/** Waits for every probe even after one has failed, so that none is still using the isolation when it is taken down. */
export async function settleAll<Result>(promises: ReadonlyArray<Promise<Result>>): Promise<Result[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
