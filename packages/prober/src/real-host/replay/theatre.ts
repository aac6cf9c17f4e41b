import type { Hook, Host } from "@canarygate/hosts";
import type { Reading, ScannedHook } from "@canarygate/scanner";
import { relocateValue } from "../../isolation/relocation.ts";
import type { Stage } from "../../launch/stage.ts";
import { drivers } from "../drivers.ts";
import { VERSION, versionOfProgram } from "../install/version.ts";
import { Conversation } from "../session/conversation.ts";
import type { Barrier, Driver, ToolCall } from "../session/driver.ts";
import { Scene } from "../session/scene.ts";
import type { Script } from "./script.ts";

/** What a host gets for its own work on one move, on top of its hooks' time. */
const HOST_PATIENCE_MS = 90_000;

export interface TheatreOptions {
  host: Host;
  program: string;
  /** Every hook that this host finds from the folder that it starts in. */
  scanned: readonly ScannedHook[];
  stage: Stage;
  assumeTrusted?: boolean;
}

export interface Arrangement {
  barriers: readonly Barrier[];
  prompting?: boolean;
  calls?: readonly ToolCall[];
  constants?: Script["constants"];
}

export interface Performance {
  scene: Scene;
  conversation: Conversation;
}

/** One installed host, ready to be run again and again on the user's project and settings. */
export class Theatre {
  readonly host: Host;
  readonly driver: Driver;
  readonly program: string;
  readonly stage: Stage;
  readonly hooks: readonly Hook[];
  readonly #options: TheatreOptions;

  constructor(options: TheatreOptions) {
    this.host = options.host;
    this.program = options.program;
    this.stage = options.stage;
    this.driver = drivers[options.host.name];
    this.hooks = options.scanned.map(({ hook }) => hook);
    this.#options = options;
  }

  /** Gives `work` a session in a fresh workspace, and throws both away afterwards. */
  async perform<Result>(
    arrangement: Arrangement,
    work: (performance: Performance) => Promise<Result>,
  ): Promise<Result> {
    const { driver, program, stage } = this;
    const { barriers, prompting = false, calls = [], constants = {} } = arrangement;
    const scene = new Scene(await stage.isolation.open(), stage);
    const conversation = new Conversation({
      driver,
      program,
      scene,
      barriers,
      prompting,
      signal: stage.site.signal,
      calls: relocateValue(calls, scene.workspace.inward),
      assumeTrusted: Boolean(this.#options.assumeTrusted || this.#trustWouldLapse(scene)),
      plugins: this.hooks.some(({ scope }) => scope === "plugin"),
      patienceMs: HOST_PATIENCE_MS + stage.limitMs,
    });
    try {
      await this.#standIn(scene, constants);
      return await work({ scene, conversation });
    } finally {
      await conversation.close();
      await scene.workspace.dispose();
    }
  }

  /** Asks the host itself only where its files don't say. */
  async version(): Promise<string | undefined> {
    const ask = async ({ scene }: Performance) =>
      VERSION.exec((await scene.run(this.program, ["--version"])).stdout)?.[0];
    return versionOfProgram(this.host, this.program) ?? this.perform({ barriers: [] }, ask);
  }

  /** A host may record trust in a command's text, which a copy has to change where it names the real project. */
  #trustWouldLapse({ workspace }: Scene): boolean {
    return (
      this.hooks.every(({ loaded }) => loaded) &&
      this.hooks.some(({ command }) => workspace.inward(command) !== command)
    );
  }

  /** The host starts all its hooks, so the checks that any of them calls get stand-ins. */
  async #standIn(scene: Scene, { checks, env }: Script["constants"]): Promise<void> {
    const { standIns } = this.stage;
    const { workspace, world } = scene;
    const readings = this.#options.scanned.map(({ reading }) => reading);
    const reading = mergeReadings(readings);
    if (!reading) return;
    const base = { ...workspace.env, ...relocateValue(env, workspace.inward) };
    scene.env = standIns.environment(base, { workspace, reading, checks });
    await workspace.write(readings.flatMap((one) => standIns.files(one, world.cwd)));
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
