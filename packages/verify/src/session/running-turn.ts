import { EventEmitter, once } from "node:events";
import type { Driver, McpTool, ModelRequest, Pause, ToolCall, Turn, TurnSetup } from "./driver.ts";
import type { HttpReply, HttpRequest } from "./http.ts";
import { serveMcp } from "./mcp-stand-in.ts";
import { openRelay, type Relay } from "./relay.ts";
import type { FromRelay } from "./relay-program.ts";
import { Unplayable } from "./unplayable.ts";

const LOG_LIMIT = 4 << 20;
/** The host must reach the mock directly. */
const PROXY_VARIABLE = /^(?:https?|all)_proxy$/i;

export interface HostOptions {
  driver: Driver;
  /** The host's executable. */
  program: string;
  calls: readonly ToolCall[];
  /** The longest that the host may take over one move, its hooks included. */
  patienceMs: number;
  signal?: AbortSignal;
}

/** A host that is a script is started through our own Node. */
export function commandFor(program: string, args: string[]): { program: string; args: string[] } {
  return /\.[cm]?js$/.test(program) ? { program: process.execPath, args: [program, ...args] } : { program, args };
}

/** The host's process during one turn. It always works, waits for the model, or has ended. */
export class RunningTurn {
  turn!: Turn;
  /** Undefined while it runs. */
  exitCode: number | null | undefined;
  /** Every path on the mock, other than the model's, that has been requested. */
  readonly visited: string[] = [];
  readonly #options: HostOptions;
  readonly #mcpTools: readonly McpTool[];
  readonly #events = new EventEmitter();
  #relay!: Relay;
  #waiting: { id: number; request: ModelRequest } | undefined;
  #log = "";
  #partialLine = "";

  private constructor(options: HostOptions) {
    this.#options = options;
    this.#mcpTools = options.calls.flatMap(({ tool }) => options.driver.mcpTool(tool) ?? []);
  }

  static async start(options: HostOptions, setup: Omit<TurnSetup, "url" | "mcpServers">): Promise<RunningTurn> {
    const running = new RunningTurn(options);
    running.#relay = await openRelay(setup.workspace, (message) => running.#hear(message));
    try {
      const mcpServers = [...new Set(running.#mcpTools.map(({ server }) => server))];
      await running.#launch({ ...setup, mcpServers, url: running.#relay.url });
      return running;
    } catch (error) {
      await running.close();
      throw error;
    }
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** Gives the waiting host the model's reply, and waits for what it does. */
  answer(reply: HttpReply): Promise<Pause> {
    if (this.#waiting) this.#relay.send({ type: "reply", id: this.#waiting.id, reply });
    this.#waiting = undefined;
    this.#log = "";
    return this.pause();
  }

  async pause(): Promise<Pause> {
    const { patienceMs, signal } = this.#options;
    const visitedBefore = this.visited.length;
    if (!this.#waiting && this.exitCode === undefined) {
      const giveUp = new AbortController();
      const timer = setTimeout(() => giveUp.abort(), patienceMs);
      try {
        await once(this.#events, "pause", {
          signal: signal ? AbortSignal.any([signal, giveUp.signal]) : giveUp.signal,
        });
      } catch {
        signal?.throwIfAborted();
        throw new Unplayable(`the host did not answer within ${patienceMs / 1000}s`);
      } finally {
        clearTimeout(timer);
      }
    }
    return { request: this.#waiting?.request, log: this.#log, visited: this.visited.slice(visitedBefore) };
  }

  close(): Promise<void> {
    return this.#relay.close();
  }

  async #launch(setup: TurnSetup): Promise<void> {
    const { driver, program } = this.#options;
    const { isolated: workspace, world, env } = setup.workspace;
    this.turn = await driver.begin(setup);
    const inherited = Object.entries(env).filter(([name]) => !driver.withheld.test(name) && !PROXY_VARIABLE.test(name));
    const command = {
      ...commandFor(program, this.turn.args),
      cwd: workspace.inward(world.cwd),
      env: { ...Object.fromEntries(inherited), ...this.turn.env },
    };
    this.#relay.send({ type: "start", command });
    this.turn.attach({
      send: (text) => this.#relay.send({ type: "input", text }),
      onLine: (listener) => this.#events.on("line", listener),
    });
  }

  #hear(message: FromRelay): void {
    if (message.type === "request") this.#serve(message.id, message.request);
    if (message.type === "stderr") this.#log = (this.#log + message.text).slice(-LOG_LIMIT);
    if (message.type === "stdout") {
      const lines = (this.#partialLine + message.text).split("\n");
      this.#partialLine = lines.pop() ?? "";
      for (const line of lines) this.#events.emit("line", line);
    }
    if (message.type === "exit" && this.exitCode === undefined) {
      this.exitCode = message.exitCode;
      this.#waiting = undefined;
      this.#events.emit("pause");
    }
  }

  #serve(id: number, request: HttpRequest): void {
    const reading = this.#read(request);
    if ("status" in reading) {
      this.visited.push(request.path);
      this.#relay.send({ type: "reply", id, reply: reading });
    } else {
      this.#waiting = { id, request: reading };
      this.#events.emit("pause");
    }
  }

  /** A hook can reach the mock too, so a request may be anything. */
  #read(request: HttpRequest): ModelRequest | HttpReply {
    try {
      return serveMcp(request, this.#mcpTools) ?? this.#options.driver.model.read(request);
    } catch (error) {
      return { status: 400, contentType: "text/plain", body: String(error) };
    }
  }
}
