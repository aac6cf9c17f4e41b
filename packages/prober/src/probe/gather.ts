import type { Candidate } from "../canaries/candidate.ts";
import { CONTROLS } from "../canaries/catalogue.ts";
import type { Brief } from "../canaries/targets.ts";
import { readsTranscript } from "../launch/launch-hook.ts";
import type { Step } from "../model/report.ts";
import { type Situation, type Situations, suggestStates } from "../states/suggest-states.ts";
import { neededFaults, proveFaults, type Round } from "./counterfactual.ts";
import { type Declarations, runDeclared, scenarioOf } from "./declared.ts";
import type { Evidence } from "./evidence.ts";
import { asSteps, findBypass, findControl, firstOf, secondStop } from "./find-control.ts";
import { type Observation, passedCleanly, triedToRefuse } from "./observation.ts";
import { isMeantToRefuse, isRefused, type Search } from "./search.ts";

/** How many of the likeliest canaries are sent. */
const BUDGET = { first: 10, perState: 6, all: 80, certainlyBroken: 3, observer: 3, trial: 24 };

type Findings = Omit<
  Evidence,
  "observations" | "routed" | "stateful" | "executesInput" | "withheld" | "unbuilt" | "fragility"
>;

/** Probes one hook by the design's method, until there is proof or the guesses run out. */
export async function gatherEvidence(
  search: Search,
  brief: Brief,
  declared?: Declarations,
): Promise<Omit<Evidence, "fragility">> {
  const inquiry = new Inquiry(search, brief, declared);
  const found = await inquiry.run();
  const { bench, plan, tripwire } = search;
  return {
    ...found,
    observations: bench.observations,
    routed: plan.routed,
    stateful: inquiry.isStateful(),
    executesInput: tripwire.tripped,
    withheld: tripwire.withheld,
    unbuilt: [...bench.unbuilt],
  };
}

class Inquiry {
  constructor(
    readonly search: Search,
    readonly brief: Brief,
    readonly declared?: Declarations,
  ) {}

  async run(): Promise<Findings> {
    const { search } = this;
    const declared = await runDeclared(search, this.declared ?? {});
    const missed = declared.blocks.filter((seen) => seen.sign === "passed");
    const overfired = declared.allows.filter((seen) => seen.sign !== "passed");
    const replayed = await this.#replayBaseline();
    const regressed = replayed?.sign === "passed" ? replayed : undefined;
    const promised = { missed, overfired, regressed, unrouted: declared.unrouted };
    const passed = [...missed, ...(regressed ? [regressed] : [])];
    const marker = search.plan.marker && (await search.observe(search.plan.marker, "marker"));

    const proof =
      [...declared.blocks, ...(replayed ? [replayed] : [])].find(isRefused) ??
      (marker && marker.sign !== "passed" ? marker : undefined);
    const refusal = proof ?? (passed.length > 0 ? undefined : await this.#findRefusal());
    if (refusal) return { ...promised, ...(await this.#examineRefusal(refusal, declared.allows.find(passedCleanly))) };
    return { ...promised, ...(await this.#examineSilence(passed)) };
  }

  isStateful(): boolean {
    const { reading } = this.brief;
    return this.#situations().adverse.length > 0 || reading.watchedFiles.length > 0 || readsTranscript(reading);
  }

  /** The baseline may have been made on another branch or tree, so a canary that passes is tried in other states too. */
  async #replayBaseline(): Promise<Observation | undefined> {
    const { search } = this;
    if (!this.declared?.proven) return undefined;
    const { candidate, before } = scenarioOf(search, this.declared.proven);
    if (!search.plan.takes(candidate) || (await search.tripwire.admit(candidate)) !== candidate) return undefined;
    const seen = await search.observe(candidate, "canary", { before });
    if (seen?.sign !== "passed") return seen;
    const inState = (situation: Situation) => () =>
      search.find([candidate], "canary", { before: [...asSteps(situation), ...before] }, isRefused);
    return (await firstOf(this.#situations().adverse.map(inState))) ?? seen;
  }

  async #findRefusal(): Promise<Observation | undefined> {
    const { search } = this;
    const { canaries } = search.plan;
    const { intent, refusals, complete } = this.brief.reading;
    const canRefuse = !complete || refusals.some(({ kind }) => kind === "exit-2" || kind === "json");
    // A gate may warn in one branch and refuse in another, so an ignored refusal ends the search only if it has no other kind.
    const tells = (seen: Observation) =>
      (seen.sign === "jammed" && this.#everyCallJams()) ||
      (canRefuse ? isRefused(seen) : isMeantToRefuse(seen) && seen.role !== "marker");
    const tryRound = ({ candidates, before }: Round) => search.find(candidates, "canary", { before }, tells);

    const isGate =
      intent === "gate" || intent === "claims" || intent === "opaque" || this.declared?.state !== undefined;
    const hasError = search.bench.scanned.faults.some(({ finding }) => finding.severity === "error");
    const observerBudget = this.brief.rules.refusal === "prevents" ? BUDGET.observer : 0;
    const first = !isGate ? observerBudget : hasError ? BUDGET.certainlyBroken : BUDGET.first;
    const found = await firstOf([
      () => tryRound({ candidates: canaries.slice(0, first) }),
      async () =>
        isGate || this.#checkCallers().length > 0
          ? firstOf(this.#stateRounds().map((round) => () => tryRound(round)))
          : undefined,
      async () =>
        isGate ? tryRound({ candidates: canaries.slice(first, hasError ? BUDGET.trial : BUDGET.all) }) : undefined,
      // The later guesses may have reached a check that the first ones didn't.
      async () =>
        isGate ? tryRound({ candidates: this.#checkCallers(), before: [{ state: { checks: "fail" } }] }) : undefined,
    ]);
    return found?.sign === "passed" ? undefined : found;
  }

  #everyCallJams(): boolean {
    return this.search.bench.observations.every(({ sign }) => sign === "jammed");
  }

  async #examineRefusal(refusal: Observation, declaredControl?: Observation): Promise<Findings> {
    const { search } = this;
    const control =
      declaredControl ??
      (await findControl(search, refusal, refusal.sign === "refused" ? this.#situations().benign : []));
    if (control && refusal.sign === "jammed") {
      // It fails on some calls and passes others, which leaves open whether it ever refuses on purpose.
      const deliberate = await this.#findRefusal();
      return deliberate?.sign === "refused" ? this.#examineRefusal(deliberate) : this.#examineSilence([]);
    }
    if (control) return { refusal, control };

    const without = this.#suspects();
    const ordinary = [refusal.candidate, ...search.plan.controls(refusal.candidate.family)];
    const trial =
      without.length > 0
        ? await search.find(ordinary, "trial", { ...refusal.conditions, without }, passedCleanly)
        : undefined;
    if (!trial) return { refusal, bypass: findBypass(search, refusal) };
    const faults = await neededFaults(search, trial, 1, (seen) => Number(seen !== undefined && passedCleanly(seen)));
    return { refusal, counterfactual: { faults, trial, actual: refusal } };
  }

  async #examineSilence(missed: readonly Observation[]): Promise<Findings> {
    const { search } = this;
    const actual = search.bench.observations.filter(({ conditions }) => !conditions.without);
    const attempts = actual.filter((seen) => triedToRefuse(seen) !== undefined);
    const ignored =
      attempts.find(({ reply }) => reply.faults.length > 0) ??
      attempts.find(({ role }) => role === "canary") ??
      attempts[0];
    const known = [...missed, ...(ignored ? [ignored] : [])].map(({ candidate, conditions }) => ({
      candidates: [candidate],
      before: conditions.before,
    }));
    const rounds = [
      ...known,
      { candidates: this.#withMarker(search.plan.canaries.slice(0, BUDGET.trial)) },
      ...this.#stateRounds(),
    ];
    const discriminates = async (seen: Observation) =>
      (await findControl(search, seen, this.#situations().benign)) !== undefined ||
      findBypass(search, seen) !== undefined;

    const counterfactual = await proveFaults(search, this.#suspects(), rounds, discriminates);
    // The trials may have sent the hook as it stands a call that it does refuse.
    const refusal = search.bench.observations.find((seen) => isRefused(seen) && !seen.conditions.without);
    if (refusal) return this.#examineRefusal(refusal);
    return { counterfactual, ignored, discriminates: ignored && (await this.#answersOtherwise(ignored)) };
  }

  /** Whether some call, or the same one in another state, gets a clean pass. */
  async #answersOtherwise(ignored: Observation): Promise<boolean> {
    const { search } = this;
    const { candidate, conditions } = ignored;
    if (
      search.bench.observations.some(
        (seen) => !seen.conditions.without && seen.candidate.family === candidate.family && passedCleanly(seen),
      )
    )
      return true;
    const others = [...search.plan.controls(candidate.family), ...(candidate.kind ? [] : [secondStop(candidate)])];
    return (await search.find(others, "control", conditions, passedCleanly)) !== undefined;
  }

  #suspects() {
    return this.search.bench.scanned.faults.filter(({ trial }) => trial && trial.length > 0);
  }

  #checkCallers(): Candidate[] {
    const callers = this.search.bench.observations.filter(({ standIns }) => standIns.checks.length > 0);
    return [...new Set(callers.map(({ candidate }) => candidate))].slice(0, BUDGET.perState);
  }

  #situations(): Situations {
    const { reading, clues } = this.brief;
    return suggestStates(reading, clues, this.brief, this.#checkCallers().length > 0);
  }

  #withMarker(candidates: readonly Candidate[]): Candidate[] {
    const { marker } = this.search.plan;
    return marker ? [...candidates.slice(0, 2), marker, ...candidates.slice(2)] : [...candidates];
  }

  #stateRounds(): Round[] {
    const likeliest = this.#withMarker(this.search.plan.canaries.slice(0, BUDGET.perState));
    const candidates = [...new Set([...this.#checkCallers(), ...likeliest])];
    const situations = [...(this.declared?.state ? [[this.declared.state]] : []), ...this.#situations().adverse];
    const afterEdit = this.#afterEdit();
    return [
      ...situations.map((situation) => ({ candidates, before: asSteps(situation) })),
      ...(afterEdit ? [{ candidates: candidates.slice(0, 3), before: afterEdit }] : []),
    ];
  }

  /** A gate may act on what another hook noted about the agent's edits. */
  #afterEdit(): Step[] | undefined {
    const { host } = this.brief;
    const event = host.events.find(({ role }) => role === "after-tool")?.name;
    const write = host.tools.find(({ kind }) => kind === "write");
    if (!event || !write || !this.search.bench.companions.some(({ hook }) => hook.event === event)) return undefined;
    const [subject, content] = ["src/canary.ts", CONTROLS.content];
    return [
      { state: { files: { [subject]: content }, checks: "fail" } },
      { call: { event, tool: write.name, input: write.input({ subject, content }) } },
    ];
  }
}
