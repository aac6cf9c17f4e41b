import { VERSION, versionOfProgram } from "@canarygate/config";
import { realPath } from "@canarygate/files";
import type { Hook, Host, PermissionRule } from "@canarygate/hosts";
import { relocateValue } from "@canarygate/sandbox";
import type { Reading, ScannedHook } from "@canarygate/scanner";
import { checksByPath, type Harness, standInNeeds } from "@canarygate/search";
import type { Barrier, Driver, ToolCall, Within } from "@canarygate/verify";
import { Conversation, drivers, HostWorkspace } from "@canarygate/verify";
import type { Script } from "./script.ts";

/** What a host gets for its own work on one move, on top of its hooks' time. */
const HOST_PATIENCE_MS = 90_000;

export interface HostRunnerOptions {
  host: Host;
  program: string;
  /** Every hook that this host finds from the folder that it starts in. */
  scanned: readonly ScannedHook[];
  permissions: readonly PermissionRule[];
  harness: Harness;
  assumeTrusted?: boolean;
}

export interface SessionOptions {
  barriers: readonly Barrier[];
  prompting?: boolean;
  rules?: boolean;
  within?: Within;
  calls?: readonly ToolCall[];
  constants?: Script["constants"];
}

export interface HostSession {
  workspace: HostWorkspace;
  conversation: Conversation;
}

/** One installed host, ready to be run again and again on the user's project and settings. */
export class HostRunner {
  readonly host: Host;
  readonly driver: Driver;
  readonly program: string;
  readonly harness: Harness;
  readonly hooks: readonly Hook[];
  /** The real paths of the files that the hooks consist of. */
  readonly hookFiles: readonly string[];
  readonly permissions: readonly PermissionRule[];
  readonly #options: HostRunnerOptions;

  constructor(options: HostRunnerOptions) {
    this.host = options.host;
    this.program = options.program;
    this.harness = options.harness;
    this.driver = drivers[options.host.name];
    this.hooks = options.scanned.map(({ hook }) => hook);
    const sources = options.scanned.flatMap(({ hook, reading }) => [hook, ...reading.sources]);
    this.hookFiles = sources.flatMap(({ file }) => (file ? realPath(file) : []));
    this.permissions = options.permissions;
    this.#options = options;
  }

  /** Gives `work` a session in a fresh workspace, and throws both away afterwards. */
  async withSession<Result>(options: SessionOptions, work: (session: HostSession) => Promise<Result>): Promise<Result> {
    const { driver, program, harness } = this;
    const { barriers, prompting = false, rules, within, calls = [], constants = {} } = options;
    const workspace = new HostWorkspace(await harness.isolation.open(), harness);
    const conversation = new Conversation({
      driver,
      program,
      workspace,
      barriers,
      prompting,
      rules,
      within,
      signal: harness.site.signal,
      calls: relocateValue(calls, workspace.inward),
      assumeTrusted: Boolean(this.#options.assumeTrusted || this.#trustWouldLapse(workspace, within)),
      plugins: this.hooks.some(({ scope }) => scope === "plugin"),
      patienceMs: HOST_PATIENCE_MS + harness.limitMs,
    });
    try {
      await this.#standIn(workspace, constants);
      return await work({ workspace, conversation });
    } finally {
      await conversation.close();
      await workspace.isolated.dispose();
    }
  }

  /** Asks the host itself only where its files don't say. */
  async version(): Promise<string | undefined> {
    const ask = async ({ workspace }: HostSession) =>
      VERSION.exec((await workspace.run(this.program, ["--version"])).stdout)?.[0];
    return versionOfProgram(this.host, this.program) ?? this.withSession({ barriers: [] }, ask);
  }

  /** A host records trust in a command's text or, for an agent, in a file that a copy lacks. A copy changes both. */
  #trustWouldLapse(workspace: HostWorkspace, within?: Within): boolean {
    const isCopy = workspace.inward(workspace.world.cwd) !== workspace.world.cwd;
    return (
      this.hooks.every(({ loaded }) => loaded) &&
      ((isCopy && within !== undefined) || this.hooks.some(({ command }) => workspace.inward(command) !== command))
    );
  }

  /** The host starts all its hooks, so the checks that any of them calls get stand-ins. */
  async #standIn(workspace: HostWorkspace, { checks, env }: Script["constants"]): Promise<void> {
    const { standIns } = this.harness;
    const { isolated, world } = workspace;
    const readings = this.#options.scanned.map(({ reading }) => reading);
    const reading = mergeReadings(readings);
    if (!reading) return;
    const base = { ...isolated.env, ...relocateValue(env, workspace.inward) };
    workspace.env = standIns.environment(base, { workspace: isolated, needs: standInNeeds(reading), checks });
    await isolated.write(readings.flatMap((one) => standIns.files(checksByPath(one, world.cwd))));
  }
}

function mergeReadings(readings: readonly Reading[]): Reading | undefined {
  return (
    readings[0] && {
      ...readings[0],
      sources: readings.flatMap(({ sources }) => sources),
      refusals: readings.flatMap(({ refusals }) => refusals),
      commands: readings.flatMap(({ commands }) => commands),
    }
  );
}
