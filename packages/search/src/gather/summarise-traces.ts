import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { gitQuestions, refusalCode } from "@canarygate/canaries";
import { isWithin } from "@canarygate/files";
import { type Position, vocabulary } from "@canarygate/hosts";
import { statesIn } from "@canarygate/launch";
import type { TraceEvent } from "@canarygate/sandbox";
import { saysRefused } from "@canarygate/scanner";
import { installOf } from "@canarygate/toolchain";
import type { TraceSummary } from "../evidence/evidence.ts";
import { canPrevent } from "../evidence/wiring.ts";
import { onlyRelays } from "../explore/assumption-moves.ts";
import { siteOf } from "../explore/move.ts";
import { isPartOfHook, lastDecision, originOf } from "../explore/origin.ts";
import { hiddenRefusalIn, progressOf } from "../explore/progress.ts";
import { comparesCall, looksAtCall, losesTrace } from "../explore/unseen.ts";
import type { Search, Traced } from "../probe/search.ts";
import { canBeState, isScript, madeText } from "../states/project-files.ts";
import { showsAll } from "./frontier.ts";
import { ownErrorIn, swallowedError } from "./swallowed-error.ts";

/** A reply that is put together from data may refuse, though no word of refusal stands in the code. */
const isReplyKey = (text: string) => vocabulary.verdictKeys.includes(text);
const installsPackages = (event: TraceEvent) =>
  event.kind === "command" && ["javascript", "python"].includes(installOf(event.words) ?? "");

export function summariseTraces(search: Search): TraceSummary {
  const { brief, traces, runner } = search;
  const { reading } = brief;
  const events = traces.flatMap(({ trace }) => trace);
  const paths = events.flatMap((event) => (event.kind === "path" ? event.path : []));
  const usesNetwork = events.some(({ kind }) => kind === "network");
  const swallowed = swallowedError(search);
  // A package's code is neither read nor traced.
  const startsInterpreter =
    reading.sources.some(({ file, language }) => file && language !== "shell" && language !== "data") ||
    events.some((event) => event.kind === "command" && /(?:^|\/)(?:node|python[\d.]*)$/.test(event.words[0] ?? ""));
  const isWhole =
    traces.length > 0 &&
    traces.every(({ trace, standIns }) => trace.length > 0 && standIns.remote.length === 0) &&
    !traces.some(losesTrace) &&
    !traces.every(ownErrorIn) &&
    traces.every((traced) => traced.run.exitCode === 0 || crashedOnState(traced)) &&
    // A tracer that changes how the hook ends has not shown what it does.
    runner.observations.every(({ role, run }) => role !== "marker" || run.exitCode === 0) &&
    (reading.packages.length === 0 || !startsInterpreter) &&
    reading.sources.every(({ language }) => language !== "other") &&
    !paths.some(
      (path) =>
        isScript(path) &&
        !existsSync(path) &&
        !traces.some((traced) => madeText(traced, path, brief)) &&
        !reading.sources.some(({ file }) => file && resolve(file, "..") === resolve(path, "..")),
    );
  const mayReply = reading.literals.some(({ text }) => isReplyKey(text)) && !traces.some(({ reply }) => reply.approves);
  return {
    stateful: isStateful(search),
    usesNetwork,
    installs: events.some(installsPackages) || undefined,
    missingProgram: reading.missingPrograms.find(
      (name) => traces.length === 0 || traces.some((one) => !one.conditions.assumed && needs(one, name)),
    ),
    hidden: paths.find((path) => runner.harness.isolation.hidden.some((hidden) => isWithin(hidden, path))),
    onlyObserves: onlyRelays(reading) && isWhole && !mayChooseStatus(search) && !mayReply && !usesNetwork && !swallowed,
    doesNothing:
      traces.length > 0 && traces.every((one) => one.trace.length > 0 && !lastDecision(one) && !one.run.stdout),
    isBlind: isWhole && isBlind(search),
    swallowed,
    furthest: furthestTest(search),
    nearsRefusal: hiddenRefusalIn(events, reading) !== undefined,
    unreachedRefusal: hasUnreachedRefusal(search),
  };
}

/** Whether the hook asks git a question, or looks at a file that a state could change. */
export function isStateful(search: Search): boolean {
  const { brief, traces } = search;
  const traced = traces.flatMap(({ trace }) =>
    trace.flatMap((event) => (event.kind === "command" ? [event.words] : [])),
  );
  const asksGit = [...brief.reading.commands, ...traced].some((words) => gitQuestions(words).length > 0);
  return asksGit || traces.some((one) => looksAtState(search, one));
}

/** Whether it has an exit 2 that the host would see, and that no traced launch came to. */
export function hasUnreachedRefusal({ brief, traces }: Search): boolean {
  const events = traces.flatMap(({ trace }) => trace.filter(({ file }) => file));
  const lines = new Set(events.map(siteOf));
  const files = new Set(events.filter(({ line }) => line > 0).map(({ file }) => file));
  const exited = new Set(
    events.flatMap((event) => (event.kind === "exit" && event.code === brief.host.refusalExit ? event.file : [])),
  );
  // A line that holds both a test and its exit runs whichever way the test goes.
  const isReached = (position: Position) => lines.has(siteOf(position)) && exited.has(position.file);
  return brief.reading.refusals.some(
    ({ kind, works, position }) => kind === "exit-2" && works && files.has(position.file) && !isReached(position),
  );
}

/** A hook that tests the call, and then ends with a status which reading couldn't work out, may refuse another. */
function mayChooseStatus(search: Search): boolean {
  const testsCall = (traced: Traced) => comparesCall(originOf(search, traced));
  // A launcher's status is its child's.
  const events = search.traces.flatMap(({ trace }) => trace);
  const scripts = new Set(events.flatMap(({ kind, file }) => (kind === "script" ? file : [])));
  const isLauncher = ({ file }: Position) =>
    events.some(
      (event) => event.kind === "command" && event.file === file && event.words.some((word) => scripts.has(word)),
    );
  return !search.brief.reading.computedExits.every(isLauncher) && search.traces.some(testsCall);
}

function furthestTest({ brief: { reading }, traces }: Search): Position | undefined {
  const tests = new Map(reading.route.tests.map((test) => [siteOf(test), test]));
  const actual = traces.filter(({ conditions }) => !conditions.assumed);
  const [furthest] = actual
    .map(({ trace }) => ({ trace, progress: progressOf(trace, reading) }))
    .sort((a, b) => b.progress - a.progress);
  return furthest?.trace.map((event) => tests.get(siteOf(event))).findLast(Boolean);
}

/** Only a plain gate counts. An observer may have an exit 1 in a mode that it is never started in. */
function isBlind(search: Search): boolean {
  const { traces, brief, runner } = search;
  // Any other call is made of the hook's own words, and so is in its comparisons by chance.
  const ordinary = traces.filter(({ candidate }) => candidate.sample.subject.includes(brief.marker));
  const saysSo = brief.reading.refusals.some(({ words }) => words && saysRefused(words));
  const isPlainGate = canPrevent(runner.scanned) && (refusalCode(brief.reading).length > 0 || saysSo);
  return isPlainGate && showsAll(search) && ordinary.length > 0 && !ordinary.some((one) => seesCall(search, one));
}

/** Whether a launch looked at the call, or asked for a field that the host may send and that names neither the session nor the tool. */
function seesCall(search: Search, traced: Traced): boolean {
  const { host, rules } = search.brief;
  const payload = search.plan.payload(traced.candidate);
  const { input, tool, event } = host.keys(rules.name);
  const toolFields = host.tool(traced.candidate.call.tool ?? "")?.fields;
  const mayVary = ([field = "", inner]: string[]) => {
    if (field === input) return inner !== undefined && (toolFields?.includes(inner) ?? true);
    const isSent = field in payload || (rules.fields?.includes(field) ?? true);
    return isSent && field !== tool && field !== event && !/^(?:cwd|session_?id)$/i.test(field);
  };
  const asksForField = traced.trace.some((one) => one.kind === "key" && !one.of && mayVary(one.path));
  return asksForField || looksAtCall(originOf(search, traced));
}

/** A crash on a state that we made up hides no refusal. */
function crashedOnState({ crash, conditions, sign }: Traced): boolean {
  return sign === "passed" && crash !== undefined && statesIn(conditions.before).length > 0;
}

/** A program that it looks for and then does without, or never gets to, is no reason for its silence. */
function needs(traced: Traced, program: string): boolean {
  const ending = lastDecision(traced);
  return (
    (ending?.kind === "lookup" && ending.program === program) ||
    traced.trace.some((event) => event.kind === "command" && event.words[0] === program)
  );
}

function looksAtState(search: Search, traced: Traced): boolean {
  const origin = originOf(search, traced);
  const isState = (path: string) => canBeState(path, search.brief) && !isPartOfHook(origin, path);
  return traced.trace.some((event) => event.kind === "path" && event.use !== "patterns" && isState(event.path));
}
