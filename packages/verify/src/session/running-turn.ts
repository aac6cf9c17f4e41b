import type { Driver, ModelRequest, Pause, Turn, TurnSetup } from "./driver.ts";
import { commandFor } from "./host-workspace.ts";
import { emptyReply, type HttpReply, type HttpRequest } from "./http.ts";
import { serveMcp } from "./mcp-stand-in.ts";
import { type FromRelay, openRelay, type Relay } from "./relay.ts";
import { Unplayable } from "./unplayable.ts";

const LOG_LIMIT = 4 << 20;
/** The host must reach the mock directly. */
const PROXY_VARIABLE = /^(?:https?|all)_proxy$/i;

export interface TurnOptions extends Omit<TurnSetup, "url" | "mcpServers"> {
  driver: Driver;
  /** The longest that the host may take over one move, its hooks included. */
  patienceMs: number;
  signal?: AbortSignal;
}

/** The host's process during one turn. It always works, waits for the model, or has ended. Close it when done. */
export class RunningTurn {
  turn!: Turn;
  /** Undefined while it runs. */
  exitCode: number | null | undefined;
  /** The request that the host waits to have answered. */
  waiting?: { id: number; request: ModelRequest };
  /** Every path on the mock, other than the model's, that has been requested. */
  readonly visited: string[] = [];
  #relay?: Relay;
  #output = { log: "", printed: [] as string[] };
  #wake = (): void => {};

  constructor(private readonly options: TurnOptions) {}

  /** Starts the host, and waits for what it does with the prompt. */
  async start(): Promise<Pause> {
    const { driver, program, workspace } = this.options;
    this.#relay = await openRelay(workspace, (message) => this.#hear(message));
    const mcpServers = [...new Set(this.#mcpTools().map(({ server }) => server))];
    this.turn = await driver.begin({ ...this.options, mcpServers, url: this.#relay.url });
    const isInherited = ([name]: [string, unknown]) => !driver.withheld.test(name) && !PROXY_VARIABLE.test(name);
    const env = { ...Object.fromEntries(Object.entries(workspace.env).filter(isInherited)), ...this.turn.env };
    this.#relay.send({ start: { ...commandFor(program, this.turn.args), cwd: workspace.cwd, env } });
    if (this.turn.input) this.#relay.send({ input: this.turn.input });
    if (!this.turn.hear) this.#relay.send({ input: null });
    return this.#pause();
  }

  /** Gives the waiting host the model's reply, and waits for what it does. */
  answer(reply: HttpReply): Promise<Pause> {
    if (this.waiting) this.#relay?.send({ id: this.waiting.id, reply });
    this.waiting = undefined;
    this.#output = { log: "", printed: [] };
    return this.#pause();
  }

  async close(): Promise<void> {
    await this.#relay?.close();
  }

  async #pause(): Promise<Pause> {
    const { patienceMs, signal } = this.options;
    const visitedBefore = this.visited.length;
    const isWorking = () => !this.waiting && this.exitCode === undefined;
    if (isWorking() && !signal?.aborted) {
      const woken = new Promise<void>((resolve) => (this.#wake = resolve));
      const timer = setTimeout(this.#wake, patienceMs);
      signal?.addEventListener("abort", this.#wake);
      await woken;
      clearTimeout(timer);
      signal?.removeEventListener("abort", this.#wake);
    }
    signal?.throwIfAborted();
    if (isWorking()) throw new Unplayable(`the host did not answer within ${patienceMs / 1000}s`);
    return { request: this.waiting?.request, ...this.#output, visited: this.visited.slice(visitedBefore) };
  }

  #mcpTools() {
    return this.options.calls.flatMap((call) => {
      const [, server, tool] = this.options.driver.mcpTool?.exec(call.tool) ?? [];
      return server && tool ? { server, tool } : [];
    });
  }

  #hear(message: FromRelay): void {
    if (message.type === "request") this.#serve(message.id, message.request);
    if (message.type === "stderr") this.#output.log = `${this.#output.log}${message.line}\n`.slice(-LOG_LIMIT);
    if (message.type === "stdout") {
      if (this.turn.hear) this.turn.hear(message.line, (input) => this.#relay?.send({ input }));
      else this.#output.printed.push(message.line);
    }
    if (message.type === "exit" && this.exitCode === undefined) {
      this.exitCode = message.exitCode;
      this.waiting = undefined;
      this.#wake();
    }
  }

  #serve(id: number, request: HttpRequest): void {
    const reading = this.#read(request);
    if ("status" in reading) {
      this.visited.push(request.path);
      this.#relay?.send({ id, reply: reading });
    } else {
      this.waiting = { id, request: reading };
      this.#wake();
    }
  }

  /** A hook can reach the mock too, so a request may be anything. */
  #read(request: HttpRequest): ModelRequest | HttpReply {
    try {
      return serveMcp(request, this.#mcpTools()) ?? this.options.driver.model.read(request) ?? emptyReply(404);
    } catch (error) {
      return { ...emptyReply(400), body: String(error) };
    }
  }
}
