import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { isWithin } from "@canarygate/files";
import type { Call, Hook } from "@canarygate/hosts";
import type { Workspace } from "@canarygate/sandbox";
import type { ScannedHook } from "@canarygate/scanner";
import type { Candidate } from "../canaries/candidate.ts";
import { findCrash } from "../launch/crash.ts";
import { type Harness, hostOf, sessionAt } from "../launch/harness.ts";
import { type LaunchRequest, launchHook } from "../launch/launch-hook.ts";
import { checksByPath } from "../launch/project-checks.ts";
import { applyState } from "../states/apply-state.ts";
import { circumstancesOf } from "../states/circumstances.ts";
import { type Conditions, type Observation, signOf, statesIn } from "./observation.ts";
import { trialFiles, trialHook, trialStart } from "./trial.ts";

/** How long past its own time-out a hook may run, so that the report can say what it would have answered. */
const GRACE_MS = 5000;
/** A hook that is late by less than this may have been slowed by the other probes, and gets a second launch. */
const NOISE_MS = 1000;

/** Harder circumstances for a call that is known to be refused. */
export interface Stress extends Pick<LaunchRequest, "cwd" | "alter"> {
  spacedPath?: boolean;
}

interface Prepared {
  workspace: Workspace;
  sessionId?: string;
  /** The files that have been made in it for calls to refer to. */
  made: Set<string>;
  /** Why the state could not be built. */
  failure?: string;
}

/** Sends calls to one hook, each set of conditions in a workspace of its own, and keeps what it observes. */
export class Runner {
  readonly observations: Observation[] = [];
  /** Why states that were asked for could not be built. */
  readonly unbuilt: Set<string> = new Set();
  readonly #shared = new Map<string, Prepared>();

  constructor(
    readonly harness: Harness,
    readonly scanned: ScannedHook,
    /** The hook as it is launched, which differs from the scanned one if the host doesn't know its event. */
    readonly hook: Hook,
    /** Hooks that share this one's memory. Earlier events in a sequence go to these. */
    readonly companions: readonly ScannedHook[],
  ) {}

  /** Undefined if the conditions can't be built here. */
  async send(
    candidate: Candidate,
    role: Observation["role"],
    conditions: Conditions = {},
    stress?: Stress,
  ): Promise<Observation | undefined> {
    // A sequence leaves memories behind, so its workspace serves once.
    const isSequence = conditions.before?.some((step) => "call" in step) ?? false;
    const key = JSON.stringify([
      conditions.before ?? [],
      conditions.without?.map(({ experiment }) => experiment) ?? [],
    ]);
    const prepared = (isSequence ? undefined : this.#shared.get(key)) ?? (await this.#prepare(conditions));
    if (!isSequence) this.#shared.set(key, prepared);
    try {
      if (prepared.failure) {
        this.unbuilt.add(prepared.failure);
        return undefined;
      }
      const launch = (workspace: Workspace) => this.#launch({ ...prepared, workspace }, candidate, conditions, stress);
      const launched = await (stress?.spacedPath
        ? prepared.workspace.atSpacedPath(launch)
        : launch(prepared.workspace));
      const crash = findCrash(launched.run);
      const sign = signOf(launched, crash);
      const observation: Observation = { ...launched, candidate, role, conditions, sign, ...(crash && { crash }) };
      this.observations.push(observation);
      return observation;
    } finally {
      if (isSequence) await prepared.workspace.dispose();
    }
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.#shared.values()].map(({ workspace }) => workspace.dispose()));
    this.#shared.clear();
  }

  async #prepare({ before = [], without = [] }: Conditions): Promise<Prepared> {
    const { harness, scanned } = this;
    const workspace = await harness.isolation.open();
    const pending = Object.entries(harness.pending).map(([path, change]) => ({ path, ...change }));
    await workspace.write([
      ...pending,
      ...harness.standIns.files(checksByPath(scanned.reading, harness.startDir)),
      ...trialFiles(without, scanned.reading),
    ]);
    const sessionId = before.some((step) => "call" in step) ? randomUUID() : undefined;
    for (const [index, step] of before.entries()) {
      const failure = "state" in step ? await applyState(workspace, step.state, harness.startDir) : undefined;
      if (failure) return { workspace, made: new Set(), failure };
      if ("call" in step)
        await this.#tellCompanions({ workspace, sessionId }, step.call, { before: before.slice(0, index) });
    }
    return { workspace, made: new Set(), sessionId };
  }

  async #tellCompanions(
    { workspace, sessionId }: Omit<Prepared, "made">,
    call: Call,
    conditions: Conditions,
  ): Promise<void> {
    const session = sessionAt({ ...this.harness.site, startDir: this.harness.startDir });
    const takers = [{ ...this.scanned, hook: this.hook }, ...this.companions].filter(({ hook }) =>
      hostOf({ hook }).routes(hook, call, session),
    );
    for (const { hook, reading } of takers) {
      await launchHook(this.harness, workspace, {
        hook,
        reading,
        call,
        sessionId,
        ...circumstancesOf(statesIn(conditions.before), this.hook),
      });
    }
  }

  async #launch(
    { workspace, sessionId, made }: Prepared,
    candidate: Candidate,
    conditions: Conditions,
    stress: Stress = {},
  ) {
    const { harness } = this;
    const { without = [] } = conditions;
    const files = Object.entries(candidate.files ?? {})
      .map(([path, text]) => ({ path: resolve(harness.startDir, path), text }))
      .filter(({ path }) => !made.has(path) && made.add(path));
    // The folder of the hook's own settings is sure to be there. Any other has to be made.
    const isNewFolder = stress.cwd !== undefined && !isWithin(stress.cwd, this.hook.file);
    await workspace.write([...files, ...(isNewFolder ? [{ path: `${stress.cwd}/.keep`, text: "" }] : [])]);
    const request: LaunchRequest = {
      hook: trialHook(without, this.hook),
      reading: this.scanned.reading,
      call: candidate.call,
      sessionId,
      cwd: stress.cwd,
      graceMs: GRACE_MS,
      alter: (start) =>
        trialStart(without, stress.alter?.(start) ?? start, candidate, workspace.inward(harness.startDir)),
      ...circumstancesOf(statesIn(conditions.before), this.hook),
    };
    const first = await launchHook(harness, workspace, request);
    const barelyLate = first.late && !first.run.timedOut && first.run.durationMs < this.hook.timeoutMs + NOISE_MS;
    return barelyLate ? launchHook(harness, workspace, request) : first;
  }
}
