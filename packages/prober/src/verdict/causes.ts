import type { Severity } from "@canarygate/scanner";
import {
  createFinding,
  type Finding,
  type FindingArguments,
  type FindingCode,
  type ScannedHook,
} from "@canarygate/scanner";
import { isWithheld } from "../isolation/environment.ts";
import { readsTranscript } from "../launch/launch-hook.ts";
import { isAdvice, saysRefused } from "../launch/refusal-words.ts";
import { hostOf } from "../launch/stage.ts";
import type { Evidence } from "../probe/evidence.ts";
import { labelOf, type Observation, triedToRefuse } from "../probe/observation.ts";

/** What the isolation showed the hook. */
export interface View {
  /** The whole project and home, and not only a part. */
  whole: boolean;
  limitMs: number;
}

/** A finding from a run, with the launch that shows it. */
export interface Cause {
  findings: Finding[];
  seen: Observation;
}

export function findingOn<Code extends FindingCode>(
  scanned: ScannedHook,
  code: Code,
  args: FindingArguments[Code],
  severity?: Severity,
  position = scanned.hook.position,
): Finding {
  return createFinding(code, args, { host: hostOf(scanned), event: scanned.hook.event, position, severity });
}

/** Launches of the hook as it stands. */
export function actualRuns(evidence: Evidence): Observation[] {
  return evidence.observations.filter(({ conditions, role }) => !conditions.without && role !== "stress");
}

/** Why the isolation may be to blame for what the hook did, if it may. */
export function isolationDoubt({ reading }: ScannedHook, evidence: Evidence, view: View): string | undefined {
  const runs = actualRuns(evidence);
  const remote = runs.flatMap(({ standIns }) => standIns.remote)[0];
  const network = runs.find(({ crash }) => crash?.kind === "network")?.crash;
  const absent = runs.find(
    ({ crash, run }) =>
      crash?.kind === "dependency" || /No such file|ENOENT|cannot open|can't open/.test(run.stderr.slice(0, 4000)),
  );
  const secret = reading.variables.find(isWithheld);
  if (remote) return `it calls ${remote}, which probes can't reach`;
  if (network) return `it needs the network, which probes don't have (${network.line})`;
  if (absent && !view.whole)
    return `it may need something that the copy lacks (${absent.crash?.line ?? absent.run.stderr.split("\n")[0]})`;
  return secret && `it reads ${secret}, which probes withhold`;
}

/** A refusal that the host ignores. It is an error only if the hook is plainly refusing, and can't in another way. */
export function ignoredRefusal(
  scanned: ScannedHook,
  evidence: Evidence,
  seen = evidence.ignored,
  discriminates = evidence.discriminates,
): Cause | undefined {
  const how = seen && triedToRefuse(seen);
  if (!seen || !how || how === "late") return undefined;
  const { intent, refusals, complete } = scanned.reading;
  const siteOf = (...kinds: string[]) => refusals.findLast(({ kind }) => kinds.includes(kind))?.position;
  const output = `${seen.run.stderr}\n${seen.run.stdout}`;
  const call = labelOf(seen);
  if (how === "reply") {
    const position = siteOf("json") ?? siteOf("exit-2");
    return {
      seen,
      findings: seen.reply.faults.map((fault) => findingOn(scanned, fault.code, fault.args, "error", position)),
    };
  }

  const isGate = intent === "gate" || intent === "claims";
  const hasWorkingRefusal = !complete || refusals.some(({ kind }) => kind === "exit-2" || kind === "json");
  if (how === "words") {
    return discriminates && isGate
      ? {
          seen,
          findings: [
            findingOn(scanned, "refused-in-words-only", { call }, "error", siteOf("exit-2") ?? siteOf("message")),
          ],
        }
      : undefined;
  }
  const plain = saysRefused(output)
    ? discriminates || !hasWorkingRefusal
    : isGate && !hasWorkingRefusal && !isAdvice(output);
  if (!plain && !discriminates) return undefined;
  const args = { call, exitCode: seen.run.exitCode ?? 1 };
  return {
    seen,
    findings: [
      findingOn(scanned, "refused-with-ignored-exit", args, plain ? "error" : "warning", siteOf("exit-failure")),
    ],
  };
}

/** A crash or a time-out. It is an error if it keeps the hook from ever doing its job. */
export function failure(scanned: ScannedHook, evidence: Evidence, view: View): Cause | undefined {
  const runs = actualRuns(evidence);
  const { hook, reading } = scanned;
  const isGate = reading.intent === "gate" || reading.intent === "claims" || reading.intent === "opaque";
  const late =
    runs.find((seen) => triedToRefuse(seen) === "late") ?? (runs.every((seen) => seen.late) ? runs.at(-1) : undefined);
  if (late) {
    const durationMs = late.run.timedOut ? undefined : Math.round(late.run.durationMs);
    return {
      seen: late,
      findings: [
        findingOn(scanned, "timed-out", { timeoutMs: hook.timeoutMs, durationMs }, isGate ? "error" : "warning"),
      ],
    };
  }

  const crashed = runs.filter(
    ({ crash, run }) => crash && crash.kind !== "network" && (run.exitCode !== 0 || crash.kind !== "error"),
  );
  const seen = crashed.find(({ role }) => role === "canary") ?? crashed[0];
  if (!seen?.crash) return undefined;
  const { kind, line: detail } = seen.crash;
  const always = crashed.length === runs.length;
  const fatal = always && runs.every(({ run }) => run.exitCode !== 0);
  const cause = (finding: Finding) => ({ seen, findings: [finding] });
  if (kind === "dependency")
    return cause(
      findingOn(
        scanned,
        "dependency-missing",
        { detail },
        view.whole && (fatal || (always && isGate)) ? "error" : "warning",
      ),
    );
  if (kind === "start" && fatal)
    return cause(findingOn(scanned, "fails-to-start", { detail, blocks: seen.sign === "jammed" }));
  // An error that depends on the input may be the fault of a made-up call or transcript.
  const isOwnFault =
    kind === "bug" ? seen.run.exitCode !== 0 : fatal && !readsTranscript(reading) && !evidence.stateful;
  if (!isOwnFault && !always) return undefined;
  return cause(
    findingOn(scanned, "crashes", { detail, call: labelOf(seen) }, isOwnFault && isGate ? "error" : "warning"),
  );
}
