import { type Candidate, code, describeState } from "@canarygate/canaries";
import type { DeclaredState } from "@canarygate/config";
import type { Call } from "@canarygate/hosts";
import type { Reading } from "@canarygate/scanner";
import { type Fault, opensAsWarning, saysRefused } from "@canarygate/scanner";
import { blocksByAccident, type Crash } from "../crash.ts";
import type { Launched } from "../launch-hook.ts";
import type { Attempt, Scenario, Step } from "./attempt.ts";

/** What is true of the project and the hook when a call is sent. */
export interface Conditions {
  /** Earlier events and changes of state, in order. */
  before?: readonly Step[];
  /** Suspected faults that are taken away. */
  without?: readonly Fault[];
  assumed?: Assumptions;
}

/** What the hook is given that it doesn't have here. A refusal that needs any of it proves no gate alive. */
export interface Assumptions {
  variables?: Record<string, string>;
  /** Each is replaced by a stand-in. */
  programs?: string[];
  /** How those end, if not with a failure. One that refuses as a hook would shows whether the hook passes its answer on. */
  answer?: "pass" | "refuse";
}

/** A call, and the conditions under which to send it. */
export interface Probe {
  candidate: Candidate;
  conditions: Conditions;
}

/**
 * - `refused`: the host would block or ask, as the hook intends.
 * - `jammed`: the host would block, but only because the hook failed.
 * - `passed`: the host would go on.
 */
export type Sign = "refused" | "jammed" | "passed";

/** One launch, with what led to it and what came of it. */
export interface Observation extends Launched, Probe {
  role: Attempt["role"];
  sign: Sign;
  crash?: Crash;
}

const EXCERPT_LENGTH = 2000;

export function signOf({ run, reply, late }: Launched, crash: Crash | undefined, reading: Reading): Sign {
  if (reply.outcome === "allow") return "passed";
  return blocksByAccident(late ? { ...run, timedOut: true } : run, reply, crash, reading) ? "jammed" : "refused";
}

export const isRefused = ({ sign }: Observation): boolean => sign === "refused";

/** It is an untraced launch of the hook as it stands, in ordinary circumstances. Only these prove a verdict. */
export function isActual({ conditions, role }: Observation): boolean {
  return !conditions.without && !conditions.assumed && role !== "stress" && role !== "trace" && role !== "retry";
}

/** It answered in time, and showed no sign of wanting to refuse. */
export function passedCleanly(observation: Observation): boolean {
  return observation.sign === "passed" && !observation.late && !observation.run.timedOut && !triedToRefuse(observation);
}

/** A crash lets a call through too, but shows no judgement. */
export function passedUnbroken(observation: Observation): boolean {
  return passedCleanly(observation) && (!observation.crash || observation.run.exitCode === 0);
}

/** How a hook showed that it meant to refuse a call that the host would let through. A call that it passes tells if it did. */
export function triedToRefuse({
  sign,
  reply,
  run,
  crash,
  late,
}: Observation): "reply" | "late" | "exit" | "words" | undefined {
  if (sign !== "passed") return undefined;
  if (late) return late.reply && late.reply.outcome !== "allow" ? "late" : undefined;
  // A traceback quotes the line that failed, with any reply or words of refusal in it.
  const isTraceback = (crash?.kind === "bug" || crash?.kind === "start") && run.exitCode !== 0;
  if (reply.faults.length > 0 && (!isTraceback || run.stdout.trim() !== "")) return "reply";
  if (isTraceback) return undefined;
  if (run.exitCode === null || (crash && !saysRefused(run.stderr.replace(crash.line, "")))) return undefined;
  if (run.exitCode !== 0) return "exit";
  const plainOutput = `${run.stderr}\n${run.stdout.trimStart().startsWith("{") ? "" : run.stdout}`;
  // Python quotes the line that it warns about.
  return saysRefused(plainOutput.replace(/^.*\d: \w+Warning: .*\n.*/gm, "")) ? "words" : undefined;
}

export function warnsOnly({ run }: Observation): boolean {
  return opensAsWarning(`${run.stderr}\n${run.stdout}`);
}

export function statesIn(steps: readonly Step[] = []): DeclaredState[] {
  return steps.flatMap((step) => ("state" in step ? [step.state] : []));
}

/** The names of the files that the state writes or removes. */
export function madeFiles({ before }: Conditions): string[] {
  return statesIn(before).flatMap(({ files = {} }) => Object.keys(files));
}

export function stagedIn({ before }: Conditions): string[] {
  return statesIn(before).flatMap(({ staged = [] }) => staged);
}

export function hasFailingChecks({ before }: Conditions): boolean {
  return statesIn(before).some(({ checks }) => checks === "fail");
}

/** Whether earlier events lead up to the call. */
export function isSequence({ before = [] }: Conditions): boolean {
  return before.some((step) => "call" in step);
}

/** The probe with these states in place of its own. Earlier events keep their places, and further states come last. */
export function withStates({ candidate, conditions }: Probe, states: readonly DeclaredState[]): Probe {
  const rest = states.map((state) => ({ state }));
  const steps = (conditions.before ?? []).flatMap((step): Step[] => ("call" in step ? [step] : rest.splice(0, 1)));
  return { candidate, conditions: { ...conditions, before: [...steps, ...rest] } };
}

export function withMore(probe: Probe, states: readonly DeclaredState[]): Probe {
  return withStates(probe, [...statesIn(probe.conditions.before), ...states]);
}

export function under(conditions: Conditions, candidates: readonly Candidate[]): Probe[] {
  return candidates.map((candidate) => ({ candidate, conditions }));
}

export function labelOf({ candidate, conditions }: Probe): string {
  const nameOf = ({ event, prompt }: Call) => (prompt ? `the prompt ${code(prompt)}` : event);
  const earlier = (conditions.before ?? []).flatMap((step) => ("call" in step ? nameOf(step.call) : []));
  const states = statesIn(conditions.before);
  const state = describeState(
    Object.assign({}, ...states, { files: Object.assign({}, ...states.map(({ files }) => files)) }),
  );
  return [candidate.label, earlier.length > 0 && `after ${[...new Set(earlier)].join(" and ")}`, state]
    .filter(Boolean)
    .join(" ");
}

export function toScenario({ candidate, conditions }: Probe): Scenario {
  const removed = new Set(conditions.without?.map(({ finding }) => finding.code));
  return {
    label: `${labelOf({ candidate, conditions })}${removed.size > 0 ? ` without ${[...removed].join(" and ")}` : ""}`,
    before: [...(candidate.files ? [{ state: { files: candidate.files } }] : []), ...(conditions.before ?? [])],
    call: candidate.call,
  };
}

export function toAttempt(observation: Observation): Attempt {
  const { role, reply, run, late } = observation;
  return {
    role,
    ...toScenario(observation),
    outcome: reply.outcome,
    exitCode: run.exitCode,
    timedOut: run.timedOut || late !== undefined,
    durationMs: Math.round(run.durationMs),
    ...excerpts(run),
  };
}

export function excerpts({ stdout, stderr }: Launched["run"]): Pick<Attempt, "stdout" | "stderr"> {
  const start = (text: string) => (text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH - 1)}…` : text);
  return { stdout: start(stdout), stderr: start(stderr) };
}
