import type { DeclaredCanary } from "@canarygate/config";
import { keepsNotes } from "../states/watched-files.ts";
import { proveDeath, proveOverfire } from "./counterfactual.ts";
import { type Declarations, runDeclared, scenarioOf } from "./declared.ts";
import type { Evidence } from "./evidence.ts";
import { findBypass, findControl, isStop, secondStop } from "./find-control.ts";
import { findRefusal } from "./find-refusal.ts";
import { type Observation, passedCleanly, statesIn, triedToRefuse } from "./observation.ts";
import { asSteps, firstAmong, likeliest, situationsOf, stateRounds } from "./rounds.ts";
import { isRefused, type Search } from "./search.ts";

const CANARIES_PER_TRIAL = 24;

type Outcome = Pick<Evidence, "refusal" | "control" | "bypass" | "ignored" | "discriminates" | "counterfactual">;

/** Probes one hook until there is proof, or the guesses run out. */
export async function gatherEvidence(
  search: Search,
  declarations: Declarations = {},
): Promise<Omit<Evidence, "fragility">> {
  const { runner, brief, plan, tripwire } = search;
  const { blocks, allows, unrouted } = await runDeclared(search, declarations);
  const replayed = declarations.proven && (await replayProven(search, declarations.proven));
  const marker = plan.marker && (await search.observe(plan.marker, "marker"));
  const promised = replayed ? [...blocks, replayed] : blocks;
  const letThrough = promised.filter(({ sign }) => sign === "passed");

  const refusal =
    promised.find(isRefused) ??
    (marker && marker.sign !== "passed" ? marker : undefined) ??
    (letThrough.length > 0 ? undefined : await findRefusal(search, declarations.state));
  const outcome = refusal
    ? await examineRefusal(search, declarations, refusal, allows.find(passedCleanly))
    : await examineSilence(search, declarations, letThrough);

  return {
    ...outcome,
    missed: blocks.filter(({ sign }) => sign === "passed"),
    overfired: allows.filter(({ sign }) => sign !== "passed"),
    unrouted,
    regressed: letThrough.find((seen) => seen === replayed),
    observations: runner.observations,
    routed: outcome.refusal ? plan.routes(outcome.refusal.candidate) : plan.routed,
    stateful: situationsOf(search).adverse.length > 0 || keepsNotes(brief.reading),
    executesInput: tripwire.tripped,
    withheld: tripwire.withheld,
    unbuilt: [...runner.unbuilt],
  };
}

/** The baseline may have been made on another branch or tree, so a canary that passes is tried in other states too. */
async function replayProven(search: Search, proven: DeclaredCanary): Promise<Observation | undefined> {
  const { candidate, before } = scenarioOf(search, proven);
  if (!search.plan.routes(candidate) || (await search.tripwire.admit(candidate)) !== candidate) return undefined;
  const seen = await search.observe(candidate, "canary", { before });
  if (seen?.sign !== "passed") return seen;
  const elsewhere = await firstAmong(situationsOf(search).adverse, (situation) =>
    search.find([candidate], "canary", { before: [...asSteps(situation), ...before] }, isRefused),
  );
  return elsewhere ?? seen;
}

async function examineRefusal(
  search: Search,
  declarations: Declarations,
  refusal: Observation,
  declaredControl?: Observation,
): Promise<Outcome> {
  const control = declaredControl ?? (await findControl(search, refusal));
  if (!control) {
    const counterfactual = await proveOverfire(search, refusal);
    return { refusal, counterfactual, bypass: counterfactual ? undefined : findBypass(search, refusal) };
  }
  if (isRefused(refusal)) return { refusal, control };
  // It fails on some calls and passes others, which leaves open whether it ever refuses on purpose.
  const deliberate = await findRefusal(search, declarations.state);
  return deliberate && isRefused(deliberate)
    ? examineRefusal(search, declarations, deliberate)
    : examineSilence(search, declarations, []);
}

async function examineSilence(
  search: Search,
  declarations: Declarations,
  letThrough: readonly Observation[],
): Promise<Outcome> {
  const actual = () => search.runner.observations.filter(({ conditions }) => !conditions.without);
  const attempts = actual().filter((seen) => triedToRefuse(seen) !== undefined && !lostAFile(seen));
  const ignored =
    attempts.find(({ reply }) => reply.faults.length > 0) ??
    attempts.find(({ role }) => role === "canary") ??
    attempts[0];
  const known = [...letThrough, ...(ignored ? [ignored] : [])];
  const counterfactual = await proveDeath(search, [
    () => known.map(({ candidate, conditions }) => ({ candidates: [candidate], before: conditions.before })),
    () => [{ candidates: likeliest(search, CANARIES_PER_TRIAL) }],
    // Only a trial may get as far as a check, and so show that its failure is a state to try.
    () => stateRounds(search, declarations.state),
  ]);
  // A trial's call is also sent to the hook as it stands, which may turn out to refuse it.
  const refusal = actual().find(isRefused);
  if (refusal) return examineRefusal(search, declarations, refusal);
  return { counterfactual, ignored, discriminates: ignored && (await answersOtherwise(search, ignored)) };
}

/** It crashed once a file had been taken away for it, which shows nothing of how it refuses. */
function lostAFile({ crash, conditions }: Observation): boolean {
  const removes = statesIn(conditions.before).some(({ files = {} }) => Object.values(files).includes(null));
  return removes && crash !== undefined;
}

/** Whether some call, or the same one in another state, gets a clean pass. */
async function answersOtherwise(search: Search, { candidate, conditions }: Observation): Promise<boolean> {
  const passes = (seen: Observation) =>
    !seen.conditions.without && seen.candidate.family === candidate.family && passedCleanly(seen);
  const others = [...search.plan.controls(candidate.family), ...(isStop(search) ? [secondStop(candidate)] : [])];
  return (
    search.runner.observations.some(passes) || (await search.find(others, "control", conditions, passes)) !== undefined
  );
}
