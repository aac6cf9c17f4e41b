import { basename } from "node:path";
import { isGate, refusalCode } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { labelOf, type Observation, triedToRefuse, warnsOnly } from "@canarygate/launch";
import { type Reading, saysRefused } from "@canarygate/scanner";
import { canPrevent, findingOn } from "@canarygate/search";
import { actualRuns, type Case } from "./verdict.ts";

/** Findings from a run, with the launch that shows them. */
export interface Cause {
  findings: Finding[];
  seen: Observation;
}

/**
 * A refusal that the host ignores. It is an error only if the hook is plainly refusing. `discriminates` is whether it
 * answered another call differently.
 */
export function ignoredRefusal({ scanned, evidence }: Case, seen: Observation, discriminates: boolean): Finding[] {
  const { reading } = scanned;
  const siteOf = (...kinds: string[]) =>
    kinds.map((wanted) => reading.refusals.findLast(({ kind }) => kind === wanted)).find(Boolean)?.position;
  const claimsToRefuse = reading.intent === "gate" || reading.intent === "claims";
  const output = `${seen.run.stderr}\n${seen.run.stdout}`;
  const call = labelOf(seen);
  // A refusal that no launch got to may well work, and the gate is then not dead.
  const mayWork = evidence.unreachedRefusal && !evidence.counterfactual;

  switch (triedToRefuse(seen)) {
    case "reply":
      return seen.reply.faults.map(({ code, args }) => {
        // Where nothing can be blocked, an exit 2 is also the way to show the user a message.
        const isNotice = "by" in args && args.by === "event" && !claimsToRefuse;
        return findingOn(scanned, code, args, isNotice ? "warning" : "error", siteOf("json", "exit-2"));
      });
    case "words":
      // A gate that has a reply to refuse with may print such words about something else.
      return discriminates && claimsToRefuse && !mayWork && !siteOf("json")
        ? [findingOn(scanned, "refused-in-words-only", { call }, "error", siteOf("exit-2", "message"))]
        : [];
    case "exit": {
      const isOnlyWay = refusalCode(reading).length === 0;
      // A hook whose refusals all have a message, and that ends without one, was stopped by something else, such as `set -e`.
      const isMute = output.trim() === "" && reading.intent === "gate" && reading.refusals.every(({ words }) => words);
      const isMeant =
        (claimsToRefuse || evidence.choseToFail === true) && !isMute && !reading.advisory && !warnsOnly(seen);
      // Where nothing can be blocked, a failure only shows its message.
      const mayBeGate = claimsToRefuse || canPrevent(scanned);
      const isPlain =
        mayBeGate && !mayWork && (saysRefused(output) ? discriminates || isOnlyWay : isMeant && isOnlyWay);
      const args = { call, exitCode: seen.run.exitCode ?? 1 };
      // An observer may end with its last test's status, or say that its failure is only advice.
      const mayBeMeant =
        !reading.advisory && (reading.refusals.length > 0 || !reading.complete || output.trim() !== "");
      return isPlain || (discriminates && mayBeMeant)
        ? [findingOn(scanned, "refused-with-ignored-exit", args, isPlain ? "error" : "warning", siteOf("exit-failure"))]
        : [];
    }
    default:
      return [];
  }
}

/** A time-out or a crash. It is an error if it keeps the hook from ever doing its job. */
export function failure(facts: Case): Cause | undefined {
  return timeOut(facts) ?? crash(facts) ?? swallowedError(facts);
}

function swallowedError({ scanned, evidence, whole }: Case): Cause | undefined {
  const { swallowed } = evidence;
  const [seen] = actualRuns(evidence);
  if (!swallowed || !seen) return undefined;
  const { name, message, position } = swallowed;
  const severity = whole && isGate(scanned.reading) ? "error" : "warning";
  const path = name === "ENXIO" ? /\/dev\/[\w/]+/.exec(message)?.[0] : undefined;
  const finding = path
    ? findingOn(scanned, "device-on-socket", { path }, severity, position)
    : findingOn(scanned, "error-swallowed", { detail: `${name}: ${message}` }, severity, position);
  return { seen, findings: [finding] };
}

function timeOut({ scanned, evidence }: Case): Cause | undefined {
  const runs = actualRuns(evidence);
  const seen =
    runs.find((run) => triedToRefuse(run) === "late") ?? (runs.every(({ late }) => late) ? runs.at(-1) : undefined);
  if (!seen) return undefined;
  const args = {
    timeoutMs: scanned.hook.timeoutMs,
    durationMs: seen.run.timedOut ? undefined : Math.round(seen.run.durationMs),
  };
  return { seen, findings: [findingOn(scanned, "timed-out", args, isGate(scanned.reading) ? "error" : "warning")] };
}

function crash({ scanned, evidence, whole }: Case): Cause | undefined {
  const { reading } = scanned;
  const runs = actualRuns(evidence);
  const crashed = runs.filter(
    ({ crash, run }) => crash && crash.kind !== "network" && (run.exitCode !== 0 || crash.kind !== "error"),
  );
  const seen = crashed.find(({ role }) => role === "canary") ?? crashed[0];
  if (!seen?.crash) return undefined;
  const { kind, line: detail } = seen.crash;
  const always = crashed.length === runs.length;
  const fatal = always && runs.every(({ run }) => run.exitCode !== 0);
  const cause = (finding: Finding) => ({ seen, findings: [finding] });

  if (kind === "dependency" && callsTooEarly(reading, detail))
    return cause(findingOn(scanned, "crashes", { detail, call: labelOf(seen) }));
  if (kind === "dependency") {
    const isCertain = whole && (fatal || (always && isGate(reading)));
    return cause(findingOn(scanned, "dependency-missing", { detail }, isCertain ? "error" : "warning"));
  }
  const lacksScript =
    whole && reading.missingScripts.some((file) => detail.includes(`/${basename(file)}: No such file`));
  if ((kind === "start" || lacksScript) && fatal)
    return cause(findingOn(scanned, "fails-to-start", { detail, blocks: seen.sign === "jammed" }));
  // An error that depends on the input may be the fault of a made-up call, state or transcript.
  const isMadeUp = evidence.stateful || seen.candidate.kind === "mcp";
  const isOwnFault = kind === "bug" ? seen.run.exitCode !== 0 : fatal && !isMadeUp;
  if (!isOwnFault && !always) return undefined;
  return cause(
    findingOn(scanned, "crashes", { detail, call: labelOf(seen) }, isOwnFault && isGate(reading) ? "error" : "warning"),
  );
}

/** Whether the command that a shell didn't find is a function that the script defines further on. */
function callsTooEarly(reading: Reading, complaint: string): boolean {
  const [, name] = complaint.match(/: (\w+): (?:command )?not found/) ?? [];
  const definition = new RegExp(`^\\s*(?:function +${name}\\b|${name} *\\(\\))`, "m");
  return name !== undefined && reading.sources.some(({ text }) => definition.test(text));
}
