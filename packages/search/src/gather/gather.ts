import { isGate } from "@canarygate/canaries";
import type { DeclaredCanary } from "@canarygate/config";
import {
  isActual,
  isRefused,
  madeFiles,
  type Observation,
  type Probe,
  passedCleanly,
  statesIn,
  triedToRefuse,
  under,
} from "@canarygate/launch";
import type { Evidence } from "../evidence/evidence.ts";
import { isWired } from "../evidence/wiring.ts";
import { explore } from "../explore/explore.ts";
import { isSetUp, lackBehind, switchIn } from "../explore/switches.ts";
import type { Search } from "../probe/search.ts";
import { proveRules } from "../rules/prove-rules.ts";
import { choseToFail, failsOnChore } from "./chose-to-fail.ts";
import { dropsOnPurpose, mayRefuseElsewhere, proveDeath, proveOverfire, warnsOnPurpose } from "./counterfactual.ts";
import { type Declarations, probeOf, runDeclared } from "./declared.ts";
import { findBypass, findControl, isStop, secondStop } from "./find-control.ts";
import { findMishap } from "./find-mishap.ts";
import { findRefusal, findRefusalOfOtherTool } from "./find-refusal.ts";
import { findRefusalBeside, findSwitch, findWithoutSetUp } from "./find-switch.ts";
import { isStateful, summariseTraces } from "./summarise-traces.ts";

const STATES_TRIED = 20;
const MISHAPS_TRIED = 3;
const CONTROL_LIMIT_MS = 20_000;
/** The search may have used up its time because of the very fault that an experiment would show. */
const EXPERIMENTS_LIMIT_MS = 5000;

type Outcome = Partial<
  Pick<
    Evidence,
    | "refusal"
    | "control"
    | "bypass"
    | "mishap"
    | "lack"
    | "ignored"
    | "discriminates"
    | "choseToFail"
    | "counterfactual"
    | "dropped"
    | "switchedOff"
    | "outOfTime"
    | "rules"
    | "rulesLeftOut"
  >
>;

/** Probes one hook until there is proof, or the search runs out. */
export async function gatherEvidence(
  search: Search,
  declarations: Declarations = {},
): Promise<Omit<Evidence, "weaknesses">> {
  const { runner, tripwire } = search;
  const { blocks, allows, unrouted } = await runDeclared(search, declarations);
  const replayed = declarations.proven && (await replayProven(search, declarations.proven));
  const marker =
    search.plan.marker && (await search.observe({ candidate: search.plan.marker, conditions: {} }, "marker"));
  const promised = replayed && (isRefused(replayed) || !declarations.isUnchanged) ? [...blocks, replayed] : blocks;
  const letThrough = promised.filter(({ sign }) => sign === "passed");

  const refusal =
    promised.find(isRefused) ??
    (marker && marker.sign !== "passed" ? marker : undefined) ??
    (letThrough.length > 0 ? undefined : await findRefusal(search, declarations.state));
  const outcome = refusal
    ? await examineRefusal(search, declarations, refusal, allows.find(passedCleanly))
    : await examineSilence(search, declarations, letThrough);

  return {
    rules: [],
    rulesLeftOut: 0,
    rulesStopped: outcome.refusal ? await stoppedRules(search, declarations) : [],
    ...outcome,
    ...summariseTraces(search),
    missed: blocks.filter(({ sign }) => sign === "passed"),
    overfired: allows.filter(({ sign }) => sign !== "passed"),
    unrouted,
    regressed: letThrough.find((seen) => seen === replayed),
    observations: runner.observations,
    routed: outcome.refusal ? search.plan.routes(outcome.refusal.candidate) : search.plan.routed,
    executesInput: tripwire.tripped,
    withheld: tripwire.withheld,
    unbuilt: [...runner.unbuilt],
  };
}

/** The baseline may have been made on another branch or tree, so a canary that passes is tried in other states too. */
async function replayProven(search: Search, proven: DeclaredCanary): Promise<Observation | undefined> {
  const probe = probeOf(search, proven);
  const { candidate } = probe;
  if (!search.plan.routes(candidate) || (await search.tripwire.admit(candidate)) !== candidate) return undefined;
  const seen = await search.observe(probe, "canary");
  if (seen?.sign !== "passed") return seen;
  const allows = (other: Probe) => other.candidate === candidate;
  const goal = { seeds: [probe], role: "canary", wanted: isRefused, launches: STATES_TRIED, allows } as const;
  return (await explore(search, goal)) ?? seen;
}

async function stoppedRules(search: Search, { provenRules = [] }: Declarations): Promise<Evidence["rulesStopped"]> {
  const stopped: Evidence["rulesStopped"] = [];
  for (const { text, canary } of provenRules) {
    const seen = await replayProven(search, canary);
    if (seen?.sign === "passed") stopped.push({ text, seen });
  }
  return stopped;
}

/** `mishaps` are the refusals that have turned out to prove nothing. Every further try gets them, so that the tries end. */
async function examineRefusal(
  search: Search,
  declarations: Declarations,
  refusal: Observation,
  declaredControl?: Observation,
  mishaps: readonly Observation[] = [],
): Promise<Outcome> {
  // A refusal that came late needs its control as much as any other.
  search.allow(CONTROL_LIMIT_MS);
  const retry = isRefused(refusal) ? await search.runner.sendAgain(refusal) : undefined;
  // A gate that refuses its first call, whatever that is, has no other control than the retry.
  const yielded = refusal.role === "marker" && retry && passedCleanly(retry) ? retry : undefined;
  const control = declaredControl ?? yielded ?? (await findControl(search, refusal));
  if (!control) {
    const outOfTime = search.isOutOfTime;
    const counterfactual = await proveOverfire(search, refusal);
    const bypass = counterfactual ? undefined : findBypass(search, refusal);
    const waitsForState = !counterfactual && !bypass && isRefused(refusal) && isStateful(search);
    const other = waitsForState && (await findRefusalOfOtherTool(search, refusal));
    if (other) return examineRefusal(search, declarations, other.refusal, other.control, mishaps);
    return { refusal, counterfactual, outOfTime, bypass, mishap: bypass && (await findMishap(search, refusal)) };
  }
  if (!isRefused(refusal)) {
    // It fails on some calls and passes others, which leaves open whether it ever refuses on purpose.
    const deliberate = await findRefusal(search, declarations.state);
    return deliberate && isRefused(deliberate)
      ? examineRefusal(search, declarations, deliberate, undefined, mishaps)
      : examineSilence(search, declarations, [], mishaps);
  }
  const orAnother = async (spoilt: Outcome, likeliest?: Observation): Promise<Outcome> => {
    const known = [...mishaps, refusal];
    const other = known.length < MISHAPS_TRIED && (likeliest ?? (await findRefusal(search, declarations.state, known)));
    const outcome = other ? await examineRefusal(search, declarations, other, undefined, known) : {};
    return outcome.control && !outcome.mishap ? outcome : { refusal, control, ...spoilt };
  };
  const mishap = await findMishap(search, refusal, control);
  if (mishap) return orAnother({ mishap });
  const lack = lackBehind(search, refusal, control);
  if (lack) {
    const judged = await findRefusalBeside(search, control);
    if (judged) return examineRefusal(search, declarations, judged, control, mishaps);
    const counterfactual = await proveOverfire(search, refusal);
    return counterfactual ? { refusal, counterfactual } : { refusal, lack };
  }
  const isDeclared = declarations.blocks !== undefined || declarations.state !== undefined;
  const switchedOff = isDeclared ? undefined : switchIn(search, refusal);
  if (switchedOff && isSetUp(switchedOff)) {
    const other = await findWithoutSetUp(search);
    return other ? examineRefusal(search, declarations, other, undefined, mishaps) : { switchedOff };
  }
  // No rule is alive in a hook that the host doesn't heed.
  const isHeeded = isWired(search.runner.scanned, { routed: search.plan.routes(refusal.candidate) });
  const { rules = [], rulesLeftOut = 0 } = isHeeded ? await proveRules(search, refusal) : {};
  if (isDeclared || !rules.some(({ spoilsProof }) => spoilsProof))
    return { refusal, control, switchedOff, rules, rulesLeftOut };
  const alive = rules.find(({ seen, cause }) => !cause && seen && isRefused(seen))?.seen;
  return orAnother({ mishap: "that call holds the very text of a rule that is misread", rules }, alive);
}

async function examineSilence(
  search: Search,
  declarations: Declarations,
  letThrough: readonly Observation[],
  mishaps: readonly Observation[] = [],
): Promise<Outcome> {
  const { observations } = search.runner;
  const attempts = (list: readonly Observation[]) =>
    list.filter((seen) => triedToRefuse(seen) !== undefined && !lostAFile(seen));
  // A traced launch proves nothing, so the first that tried to refuse is sent again untraced.
  const [traced] = attempts(search.traces).filter(({ conditions }) => !conditions.assumed);
  if (traced) await search.observe({ candidate: traced.candidate, conditions: traced.conditions }, "canary");
  const tried = attempts(observations.filter(isActual));
  const ignored =
    tried.find(({ reply }) => reply.faults.length > 0) ?? tried.find(({ role }) => role === "canary") ?? tried[0];

  const wasOutOfTime = search.isOutOfTime;
  if (wasOutOfTime) search.allow(EXPERIMENTS_LIMIT_MS);
  const proof = await proveDeath(search, [...letThrough, ...(ignored ? [ignored] : [])]);
  const counterfactual = proof && mayRefuseElsewhere(search, proof) ? undefined : proof;
  if (counterfactual && warnsOnPurpose(counterfactual)) return {};
  const failure = counterfactual?.actual ?? ignored;
  if (failure && (await failsOnChore(search, failure))) return {};
  if (counterfactual && dropsOnPurpose(search, counterfactual)) return { dropped: counterfactual };
  if (wasOutOfTime) search.allow(0);
  const outOfTime = wasOutOfTime || search.isOutOfTime;
  const isOpen =
    !counterfactual && !ignored && letThrough.length === 0 && isGate(search.brief.reading) && search.plan.routed;
  const { rules = [] } = isOpen && search.brief.reading.intent === "gate" ? await proveRules(search) : {};
  const switchedOff = isOpen && !rules.some(({ cause }) => cause) ? await findSwitch(search) : undefined;
  // Each of these also sends calls to the hook as it stands, which may turn out to refuse one.
  const refusal = observations.filter(isActual).find(isRefused);
  if (refusal) return examineRefusal(search, declarations, refusal, undefined, mishaps);
  const discriminates = ignored && (await answersOtherwise(search, ignored));
  const chose = discriminates && triedToRefuse(ignored) === "exit" && (await choseToFail(search, ignored));
  return { counterfactual, ignored, discriminates, choseToFail: chose, switchedOff, outOfTime, rules };
}

/** It missed a file that was taken away for it, or one beside those that were made up. That shows nothing of how it refuses. */
function lostAFile(seen: Observation): boolean {
  const removes = statesIn(seen.conditions.before).some(({ files = {} }) => Object.values(files).includes(null));
  const saysMissing = seen.reply.faults.some(({ args }) => "by" in args && args.by === "missing-file");
  return (removes && seen.crash !== undefined) || (saysMissing && madeFiles(seen.conditions).length > 0);
}

/** Whether some call, or the same one in another state, gets a clean pass. */
async function answersOtherwise(search: Search, { candidate, conditions }: Observation): Promise<boolean> {
  const passes = (seen: Observation) =>
    isActual(seen) && seen.candidate.family === candidate.family && passedCleanly(seen);
  const others = [
    ...search.plan.controls(candidate.family),
    ...(isStop(search) ? [secondStop(search, candidate)] : []),
  ];
  const inOtherState = {
    seeds: [{ candidate, conditions }],
    role: "control",
    wanted: passedCleanly,
    launches: STATES_TRIED / 2,
  } as const;
  return (
    search.runner.observations.some(passes) ||
    ((await search.find(under(conditions, others), "control", passes)) ?? (await explore(search, inOtherState))) !==
      undefined
  );
}
