import { type Brief, type Plan, planCalls } from "@canarygate/canaries";
import { type Conditions, isRefused, type Observation, type Probe, type Runner, sessionAt } from "@canarygate/launch";
import type { Trace } from "@canarygate/sandbox";
import type { ScannedHook } from "@canarygate/scanner";
import { isWired } from "../evidence/wiring.ts";
import { firstAmong } from "../in-turn.ts";
import { placeLookups } from "./place-lookups.ts";
import { Tripwire } from "./tripwire.ts";

/** After this long, no further guesses are tried on a hook. */
const SEARCH_LIMIT_MS = 60_000;
/** A refusal is nearly always found within this many launches, so past them a slow hook gets only a third of the time. */
const USUAL_LAUNCHES = 50;
/** A hook's share of a run's time doesn't cut its search short of this many launches, if they fit in that time. */
const LEAST = { launches: 12, limitMs: 20_000 };
/** A hook that the host never heeds can't be alive, so all its launches together get only this much. */
const UNHEEDED = { launches: 100, limitMs: 10_000 };
/** A hook that has failed this many launches in the same way, and done nothing else, isn't going to judge any. */
const HOPELESS_AFTER = 3;
/** How often a hook is read again because a trace showed more of its files. */
const MAX_READINGS = 6;

export type Traced = Observation & { trace: Trace };

export interface Readers {
  briefOf(scanned: ScannedHook): Brief;
  /** The hook as it reads once these files are known to run. Absent where the caller knows the hook better. */
  rescan?(scanned: ScannedHook, ran: string[]): ScannedHook;
}

/** Sends probes to one hook, each at most once, and keeps up with what their traces show of it. */
export class Search {
  readonly tripwire: Tripwire;
  /** Texts that a line compared while the call didn't hold them. A later call that does holds them by chance. */
  readonly constants: Set<string> = new Set();
  brief: Brief;
  plan: Plan;
  readonly #created = performance.now();
  readonly #isUnheeded: boolean;
  #started = this.#created;
  #allowedMs: number | undefined;
  readonly #known = new Map<string, Observation | undefined>();
  #ran = new Set<string>();
  #readings = 0;

  constructor(
    readonly runner: Runner,
    readonly readers: Readers,
    /** This hook's share of the run's time. */
    readonly shareMs: number = Number.POSITIVE_INFINITY,
  ) {
    this.brief = readers.briefOf(runner.scanned);
    this.plan = this.#plan();
    this.#isUnheeded = !isWired(runner.scanned, this.plan);
    this.tripwire = new Tripwire(runner, () => this.plan);
  }

  get launches(): number {
    return this.runner.launches;
  }

  /** The traced launches of the hook as it stands. */
  get traces(): Traced[] {
    return this.tracesWithout(undefined);
  }

  /** The traced launches of one experiment. */
  tracesWithout(faults: Conditions["without"]): Traced[] {
    return this.runner.observations.filter(
      (seen): seen is Traced => seen.trace !== undefined && seen.conditions.without === faults,
    );
  }

  /** Whether the time is up, or the hook fails whatever it is sent. */
  isOver(conditions?: Conditions): boolean {
    return this.isOutOfTime || this.isHopeless(conditions);
  }

  isHopeless({ without }: Conditions = {}): boolean {
    const seen = this.runner.observations.filter(({ conditions }) => conditions.without === without);
    const fails = ({ late, crash, run }: Observation) =>
      late !== undefined || (crash !== undefined && crash.kind !== "error" && run.exitCode !== 0);
    // A hook that refuses with the error of a check that it ran may well pass in another state.
    const alwaysFails = seen.length >= HOPELESS_AFTER && seen.every(fails) && !seen.some(isRefused);
    return alwaysFails || seen.filter(({ run }) => run.timedOut).length >= 2;
  }

  get isOutOfTime(): boolean {
    const { launches, shareMs } = this;
    if (this.#isUnheeded) return launches >= UNHEEDED.launches || performance.now() - this.#created > UNHEEDED.limitMs;
    const own = launches > USUAL_LAUNCHES ? SEARCH_LIMIT_MS / 3 : SEARCH_LIMIT_MS;
    const limitMs = this.#allowedMs ?? Math.min(own, Math.max(shareMs, launches < LEAST.launches ? LEAST.limitMs : 0));
    return performance.now() - this.#started > limitMs;
  }

  /** Starts the time limit afresh, for work that follows the search. */
  allow(limitMs: number): void {
    this.#started = performance.now();
    this.#allowedMs = limitMs;
  }

  /** What a probe does, from memory if it has been sent before. A harmful call may be sent in a harmless form, or not at all. */
  async observe(probe: Probe, role: Observation["role"]): Promise<Observation | undefined> {
    const candidate = await this.tripwire.admit(probe.candidate);
    if (!candidate) return undefined;
    const { before = [], without = [], assumed } = probe.conditions;
    const experiments = without.map(({ experiment }) => experiment);
    const key = JSON.stringify([
      candidate.call,
      candidate.files,
      before,
      experiments,
      assumed,
      role === "trace" && this.#readings,
    ]);
    if (this.#known.has(key)) return this.#known.get(key);
    const seen = await this.runner.send({ candidate, conditions: probe.conditions }, role);
    if (seen?.trace) seen.trace = placeLookups(seen.trace, seen, this.brief);
    // A refusal that needed earlier calls is not what this probe gets alone.
    if (!seen || seen.conditions === probe.conditions) this.#known.set(key, seen);
    return seen;
  }

  /** The first of these probes whose observation is `wanted`. */
  find(
    probes: readonly Probe[],
    role: Observation["role"],
    wanted: (observation: Observation) => boolean,
  ): Promise<Observation | undefined> {
    return firstAmong(probes, async (probe) => {
      const seen = this.isOver(probe.conditions) ? undefined : await this.observe(probe, role);
      return seen && wanted(seen) ? seen : undefined;
    });
  }

  /** A probe's traced launch. If that runs files which reading missed, they are read, and it is traced again with them. */
  async trace(probe: Probe): Promise<Traced | undefined> {
    const traced = (await this.observe(probe, "trace")) as Traced | undefined;
    const { runner, readers } = this;
    const isNew = (file: string) =>
      !this.#ran.has(file) &&
      !this.brief.reading.sources.some((source) => source.file === file && source.language !== "data");
    const files = (traced?.trace ?? []).flatMap(({ kind, file }) =>
      kind === "script" && file && isNew(file) ? file : [],
    );
    if (files.length === 0 || !readers.rescan || traced?.run.timedOut || this.#readings >= MAX_READINGS) return traced;
    for (const file of files) this.#ran.add(file);
    this.#readings++;
    runner.scanned = readers.rescan(runner.scanned, [...this.#ran]);
    this.brief = readers.briefOf(runner.scanned);
    this.plan = this.#plan();
    return this.trace(probe);
  }

  /** Returns a function that takes back what traces add to the hook's reading from now on. */
  saveReading(): () => void {
    const { brief, plan } = this;
    const { scanned } = this.runner;
    const ran = new Set(this.#ran);
    return () => {
      this.brief = brief;
      this.plan = plan;
      this.runner.scanned = scanned;
      this.#ran = ran;
    };
  }

  #plan(): Plan {
    const { site, startDir } = this.runner.harness;
    return planCalls(this.brief, sessionAt({ ...site, startDir }));
  }
}
