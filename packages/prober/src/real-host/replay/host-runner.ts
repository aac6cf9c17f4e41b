import { join } from "node:path";
import { VERSION, variablesWithoutSecrets, versionOfProgram } from "@canarygate/config";
import { realPath } from "@canarygate/files";
import type { Hook, Host, Session } from "@canarygate/hosts";
import { checksByPath, type Harness, sessionAt, standInNeeds } from "@canarygate/launch";
import { relocateValue } from "@canarygate/sandbox";
import type { Inspection, Reading } from "@canarygate/scanner";
import { Conversation, type Driver, drivers, HostWorkspace, type TurnSetup, type Within } from "@canarygate/verify";
import type { Script } from "./script.ts";

/** What a host gets for its own work on one move, on top of its hooks' time. */
const HOST_PATIENCE_MS = 90_000;

type SessionOptions = Pick<TurnSetup, "barriers" | "prompting" | "rules" | "within"> &
  Partial<Pick<TurnSetup, "calls"> & Pick<Script, "constants">>;

export interface HostSession {
  workspace: HostWorkspace;
  conversation: Conversation;
}

/** One installed host, ready to be run again and again on the user's project and settings. */
export class HostRunner {
  readonly driver: Driver;
  /** Every hook that this host finds from the folder that it starts in. */
  readonly hooks: readonly Hook[];
  /** The real paths of the files that the hooks consist of. */
  readonly hookFiles: readonly string[];
  /** For questions to our model of the host. */
  readonly session: Session;
  readonly #readings: readonly Reading[];

  constructor(
    readonly host: Host,
    readonly program: string,
    readonly harness: Harness,
    readonly inspection: Inspection,
    private readonly assumeTrusted: boolean = false,
  ) {
    const scanned = inspection.hooks.filter(({ hook }) => hook.host === host.name);
    this.driver = drivers[host.name];
    this.hooks = scanned.map(({ hook }) => hook);
    this.#readings = scanned.map(({ reading }) => reading);
    const sources = [...this.hooks, ...this.#readings.flatMap((reading) => reading.sources)];
    this.hookFiles = sources.flatMap(({ file }) => (file ? realPath(file) : []));
    this.session = sessionAt({ ...harness.site, startDir: harness.startDir });
  }

  /** Gives `work` a session in a fresh workspace, and throws both away afterwards. */
  async withSession<Result>(options: SessionOptions, work: (session: HostSession) => Promise<Result>): Promise<Result> {
    const { driver, program, harness } = this;
    const { calls = [], constants = {}, ...setup } = options;
    const workspace = new HostWorkspace(await harness.isolation.open(), this.host, harness);
    const conversation = new Conversation({
      ...setup,
      driver,
      program,
      workspace,
      signal: harness.site.signal,
      calls: relocateValue(calls, workspace.inward),
      assumeTrusted: this.assumeTrusted || this.#trustWouldLapse(workspace, setup.within),
      plugins: [...new Set(this.hooks.flatMap(({ uninstalled, root }) => (uninstalled && root) || []))].map(
        workspace.inward,
      ),
      patienceMs: HOST_PATIENCE_MS + harness.limitMs,
    });
    try {
      await this.#supplyVariables(workspace);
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
    const isCopy = workspace.cwd !== workspace.world.cwd;
    return (
      this.hooks.every(({ loaded }) => loaded) &&
      ((isCopy && within !== undefined) || this.hooks.some(({ command }) => workspace.inward(command) !== command))
    );
  }

  /** A workspace may lack the user's `.env` files, as they can hold keys. Hooks then get what the audit gave them. */
  async #supplyVariables(workspace: HostWorkspace): Promise<void> {
    for (const file of this.driver.envFiles?.map((name) => join(workspace.userFolder, name)) ?? []) {
      const text = variablesWithoutSecrets(file);
      if (text !== undefined && !(await workspace.read(file))) await workspace.write(file, text);
    }
  }

  /** The host starts all its hooks, so the checks that any of them calls get stand-ins. */
  async #standIn(workspace: HostWorkspace, { checks, env }: Script["constants"]): Promise<void> {
    const { standIns } = this.harness;
    const { isolated, world } = workspace;
    const readings = this.#readings;
    if (!readings[0]) return;
    const needs = standInNeeds({
      ...readings[0],
      sources: readings.flatMap(({ sources }) => sources),
      refusals: readings.flatMap(({ refusals }) => refusals),
      commands: readings.flatMap(({ commands }) => commands),
    });
    const base = { ...isolated.env, ...relocateValue(env, workspace.inward) };
    workspace.env = standIns.environment(base, { workspace: isolated, needs, checks });
    await isolated.write(readings.flatMap((one) => standIns.files(checksByPath(one, world.cwd))));
  }
}
