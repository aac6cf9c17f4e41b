import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isWithin } from "@canarygate/files";
import type { Call, Hook } from "@canarygate/hosts";
import type { FileChange, Workspace } from "@canarygate/sandbox";
import type { ScannedHook } from "@canarygate/scanner";
import { applyState, hideFromGit } from "./conditions/apply-state.ts";
import { assumedFiles, assumedStart } from "./conditions/assumptions.ts";
import { circumstancesOf } from "./conditions/circumstances.ts";
import { experimentFiles, experimentHook, experimentStart, sourcesWithout } from "./conditions/experiment.ts";
import { instrumentedFiles } from "./conditions/instrument.ts";
import { findCrash } from "./crash.ts";
import { type Harness, hostOf, SESSION_ID, sessionAt } from "./harness.ts";
import { type LaunchRequest, launchHook } from "./launch-hook.ts";
import {
  type Conditions,
  isRefused,
  isSequence,
  type Observation,
  type Probe,
  signOf,
  statesIn,
} from "./observation/observation.ts";
import { checksByPath } from "./project-checks.ts";

/** How long past its own time-out a hook may run, so that the report can say what it would have answered. */
const GRACE_MS = 5000;
/** A hook that is late by less than this may have been slowed by the other probes, and gets a second launch. */
const NOISE_MS = 1000;
const MAX_EARLIER_CALLS = 50;
const MAX_OPEN_WORKSPACES = 4;
/** A launch that asks a server counts as this many. The hook waits and retries, and what lies beyond can't be reached. */
const NETWORK_WEIGHT = 5;

/** Harder circumstances for a call that is known to be refused. */
export interface Stress extends Pick<LaunchRequest, "cwd" | "alter"> {
  spacedPath?: boolean;
}

interface Prepared {
  workspace: Workspace;
  /** The files that were made for the latest call to refer to. */
  made: Record<string, string>;
  /** Whether no hook has written to it, or left something running. */
  isUnused(): boolean;
  /** The calls that it has had since it was prepared. */
  calls: Call[];
  /** Why the state could not be built. */
  failure?: string;
}

interface Session {
  prepared: Prepared;
  sessionId: string;
}

/** Sends calls to one hook, each set of conditions in a workspace of its own, and keeps what it observes. */
export class Runner {
  readonly observations: Observation[] = [];
  /** How much of a budget the observations have spent. */
  launches = 0;
  /** Why states that were asked for could not be built. */
  readonly unbuilt: Set<string> = new Set();
  /** The hook may remember calls, so each gets an untouched workspace. */
  remembers = false;
  /** A refusal has been seen in an untouched workspace. */
  #refusesAfresh = false;
  readonly #open = new Map<string, Prepared>();
  readonly #sessions = new WeakMap<Observation, Session>();

  constructor(
    readonly harness: Harness,
    /** It is replaced when a trace shows files that reading missed. */
    public scanned: ScannedHook,
    /** The hook as it is launched, which differs from the scanned one if the host doesn't know its event. */
    readonly hook: Hook,
    /** The other hooks to which the earlier events of a sequence go. */
    readonly companions: readonly ScannedHook[],
  ) {}

  /** Undefined if the conditions can't be built here. */
  async send(probe: Probe, role: Observation["role"], stress: Stress = {}): Promise<Observation | undefined> {
    const { conditions } = probe;
    const prepared = await this.#workspaceFor(probe, role === "trace");
    if (prepared.failure) {
      this.unbuilt.add(prepared.failure);
      return undefined;
    }
    // A session of its own keeps one call from changing the answer to the next.
    const isOneSession = isSequence(conditions) || JSON.stringify(conditions.before ?? []).includes(SESSION_ID);
    const earlier = role === "trace" || prepared.isUnused() ? [] : [...prepared.calls];
    const session = { prepared, sessionId: isOneSession ? SESSION_ID : randomUUID() };
    const seen = await this.#observe(session, probe, role, stress);
    if (!isRefused(seen) || role === "trace") return seen;
    this.#refusesAfresh ||= earlier.length === 0;
    const mayRemember = earlier.length > 0 && (role === "control" || !this.#refusesAfresh);
    return mayRemember ? this.#sendAfresh(seen, earlier, stress) : seen;
  }

  /** A hook that keeps notes may have refused because of the calls before this one. A canary then has those as its conditions. */
  async #sendAfresh(refusal: Observation, earlier: readonly Call[], stress: Stress): Promise<Observation | undefined> {
    const { candidate, conditions, role } = refusal;
    this.observations.splice(this.observations.indexOf(refusal), 1);
    this.remembers = true;
    const alone = await this.send({ candidate, conditions }, role, stress);
    this.remembers = alone?.sign === "passed";
    if (!this.remembers || role !== "canary" || earlier.length > MAX_EARLIER_CALLS) return alone;
    const before = [...(conditions.before ?? []), ...earlier.map((call) => ({ call }))];
    const inSequence = await this.send({ candidate, conditions: { ...conditions, before } }, role, stress);
    return inSequence && isRefused(inSequence) ? inSequence : alone;
  }

  /** Sends a refused call again, in the same session. A hook that has written nothing can't remember it, and is spared that. */
  async sendAgain(refusal: Observation): Promise<Observation | undefined> {
    const { candidate, conditions } = refusal;
    const session = this.#sessions.get(refusal);
    const isOpen = session && [...this.#open.values()].includes(session.prepared);
    // A second change to one of the state's files can't be seen.
    if (isOpen && !conditions.before?.length && session.prepared.isUnused()) return undefined;
    const probe = {
      candidate,
      conditions: { ...conditions, before: [...(conditions.before ?? []), { call: candidate.call }] },
    };
    const retry = await (isOpen ? this.#observe(session, probe, "retry", {}) : this.send(probe, "retry"));
    this.remembers ||= retry?.sign === "passed";
    return retry;
  }

  async #observe(session: Session, probe: Probe, role: Observation["role"], stress: Stress): Promise<Observation> {
    const { workspace } = session.prepared;
    const launch = (view: Workspace) => this.#launch(session, view, probe, role === "trace", stress);
    const launched = await (stress.spacedPath ? workspace.atSpacedPath(launch) : launch(workspace));
    const crash = findCrash(launched.run, this.scanned.reading);
    const { candidate, conditions } = probe;
    const observation = {
      ...launched,
      candidate,
      role,
      conditions,
      sign: signOf(launched, crash, this.scanned.reading),
      ...(crash && { crash }),
    };
    session.prepared.calls.push(candidate.call);
    this.observations.push(observation);
    this.launches += weightOf(observation);
    this.#sessions.set(observation, session);
    return observation;
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ workspace }) => workspace.dispose()));
    this.#open.clear();
  }

  async #workspaceFor({ candidate, conditions }: Probe, isTraced: boolean): Promise<Prepared> {
    const { before = [], without = [], assumed } = conditions;
    const experiments = without.map(({ experiment }) => experiment);
    // A call's own files are taken away after it, but the folders that were made for them stay.
    const folders = Object.keys(candidate.files ?? {})
      .map((name) => dirname(resolve(this.harness.startDir, name)))
      .filter((folder) => !existsSync(folder));
    const key = JSON.stringify([
      folders,
      before,
      experiments,
      assumed?.programs && [assumed.programs, assumed.answer],
      isTraced && this.scanned.reading.sources.length,
    ]);
    const known = this.#open.get(key);
    this.#open.delete(key);
    // A sequence leaves memories behind, and a hook may use up a file of its state.
    const servesOnce = this.remembers || isSequence(conditions) || statesIn(before).some(isPlainFiles);
    const reused = servesOnce ? undefined : known;
    if (!reused) await known?.workspace.dispose();
    for (const [oldest, { workspace }] of [...this.#open].slice(0, 1 - MAX_OPEN_WORKSPACES)) {
      this.#open.delete(oldest);
      await workspace.dispose();
    }
    const prepared = reused ?? (await this.#prepare(conditions, isTraced));
    this.#open.set(key, prepared);
    return prepared;
  }

  async #prepare(conditions: Conditions, isTraced: boolean): Promise<Prepared> {
    const { before = [], without = [], assumed = {} } = conditions;
    const { harness } = this;
    const { reading } = this.scanned;
    const workspace = await harness.isolation.open();
    const instrumented = isTraced ? instrumentedFiles(harness, sourcesWithout(without, reading)) : [];
    await workspace.write([
      ...Object.entries(harness.pending).map(([path, change]) => ({ path, ...change })),
      ...experimentFiles(without, reading),
      ...instrumented,
      ...harness.standIns.files(checksByPath(reading, harness.startDir)),
      ...assumedFiles(assumed, this.hook, harness.startDir),
    ]);
    if (reading.commands.some(([program]) => program === "git"))
      await hideFromGit(workspace, instrumented, harness.startDir);
    for (const [index, step] of before.entries()) {
      const failure = "state" in step ? await applyState(workspace, step.state, harness.startDir) : undefined;
      if (failure) return { workspace, made: {}, calls: [], isUnused: () => false, failure };
      if ("call" in step) await this.#sendEarlier(workspace, step.call, { before: before.slice(0, index) });
    }
    return { workspace, made: {}, calls: [], isUnused: workspace.watch() };
  }

  async #sendEarlier(workspace: Workspace, call: Call, { before }: Conditions): Promise<void> {
    const session = sessionAt({ ...this.harness.site, startDir: this.harness.startDir });
    const circumstances = circumstancesOf(this.hook, before);
    for (const { hook, reading } of [{ ...this.scanned, hook: this.hook }, ...this.companions]) {
      if (!hostOf({ hook }).routes(hook, call, session)) continue;
      await launchHook(this.harness, workspace, { hook, reading, call, sessionId: SESSION_ID, ...circumstances });
      this.launches++;
    }
  }

  async #launch({ prepared, sessionId }: Session, workspace: Workspace, probe: Probe, traced: boolean, stress: Stress) {
    const { harness } = this;
    const { candidate, conditions } = probe;
    const { without = [], assumed = {} } = conditions;
    // The folder of the hook's own settings is sure to be there. Any other has to be made.
    const isNewFolder = stress.cwd !== undefined && !isWithin(stress.cwd, this.hook.file);
    const files = [
      ...changesBetween(prepared.made, candidate.files ?? {}, harness.startDir),
      ...(isNewFolder ? [{ path: `${stress.cwd}/.keep`, text: "" }] : []),
    ];
    if (files.length > 0) {
      const wasUnused = prepared.isUnused();
      await workspace.write(files);
      prepared.isUnused = wasUnused ? prepared.workspace.watch() : () => false;
    }
    prepared.made = candidate.files ?? {};
    const request: LaunchRequest = {
      hook: experimentHook(without, this.hook),
      reading: this.scanned.reading,
      call: candidate.call,
      sessionId,
      cwd: stress.cwd,
      graceMs: GRACE_MS,
      traced,
      transcriptOf: without.flatMap(({ experiment = [] }) => experiment).find((one) => one.kind === "transcript")?.host,
      alter(usual) {
        const start = assumedStart(assumed, this.hook, stress.alter?.(usual) ?? usual, harness.isolation.shelf);
        return experimentStart(without, this.hook, start, candidate, workspace.inward(harness.startDir));
      },
      ...circumstancesOf(this.hook, conditions.before),
    };
    const first = await launchHook(harness, workspace, request);
    const barelyLate = first.late && !first.run.timedOut && first.run.durationMs < this.hook.timeoutMs + NOISE_MS;
    return barelyLate ? launchHook(harness, workspace, request) : first;
  }
}

/** How much of a budget a launch spends. */
export function weightOf({ trace }: Observation): number {
  return trace?.some(({ kind }) => kind === "network") ? NETWORK_WEIGHT : 1;
}

function isPlainFiles({ files = {}, staged, commit }: ReturnType<typeof statesIn>[number]): boolean {
  return !staged && !commit && Object.keys(files).some((name) => !name.startsWith("src/"));
}

function changesBetween(old: Record<string, string>, next: Record<string, string>, startDir: string): FileChange[] {
  return Object.keys({ ...old, ...next })
    .filter((name) => old[name] !== next[name])
    .map((name) => ({ path: resolve(startDir, name), text: next[name] ?? null }));
}
