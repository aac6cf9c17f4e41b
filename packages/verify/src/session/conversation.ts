import type { Pause, Reaction, ToolCall, Within } from "./driver.ts";
import { mcpPath } from "./mcp-stand-in.ts";
import { RunningTurn, type TurnOptions } from "./running-turn.ts";
import { orUnplayable, Unplayable } from "./unplayable.ts";

const FILLER_PROMPT = "Please carry on.";
const SUBTASK = "Carry out the delegated task.";
const QUOTE_LIMIT = 200;

/** The host won't run a hook here until the user trusts the folder. */
export class Distrusted extends Unplayable {}

/** A session with a real host, in which the caller plays both the user and the model. Close it when done. */
export class Conversation {
  #running: RunningTurn | undefined;
  #resume = false;
  #inSubagent = false;
  #hasEntered = false;

  constructor(private readonly options: Omit<TurnOptions, "prompt" | "resume">) {}

  /** The user starts a turn, interrupting any that is still going. */
  async prompt(prompt: string): Promise<Reaction> {
    await this.close();
    const running = new RunningTurn({ ...this.options, prompt, resume: this.#resume });
    this.#running = running;
    const pause = await running.start();
    if (pause.request) {
      this.#resume = true;
      return { outcome: "allow", told: pause.request.newest };
    }
    if (running.turn.refusedPrompt(pause)) return { outcome: "block", told: "" };
    if (running.exitCode === this.options.driver.distrustExit)
      throw new Distrusted("the host does not trust this folder");
    throw unexpected("the host ended before it asked the model", pause);
  }

  /** The agent calls a tool. Say whether this is the `last` move, as a host may then end the turn to hold the call. */
  async use(call: ToolCall, last = false): Promise<Reaction> {
    const running = await this.ensureTurn();
    const server = this.options.driver.mcpTool?.exec(call.tool)?.[1];
    if (server && !this.options.rules && !running.visited.includes(mcpPath(server))) {
      throw new Unplayable(`the host did not accept a stand-in for the MCP server '${server}'`);
    }
    const pause = await running.answer(running.turn.call(call, last));
    const reaction = this.options.rules ? running.turn.judgeRules?.(pause) : running.turn.judgeCall(pause);
    if (!reaction) throw unexpected("the host turned the call down before any hook saw it", pause);
    this.#inSubagent = pause.request?.opening.includes(SUBTASK) ?? false;
    return reaction;
  }

  /** The agent ends its turn with this message. A block means that it has to go on. */
  async stop(message: string): Promise<Reaction> {
    const running = await this.ensureTurn();
    const pause = await running.answer(this.options.driver.model.say(message));
    if (pause.request) return { outcome: "block", told: pause.request.newest };
    if (running.exitCode !== 0) throw unexpected("the host failed as the agent stopped", pause);
    return { outcome: "allow", told: "" };
  }

  /** A subagent, started unless one is at work, ends with this message. */
  async stopSubagent(message: string, agent?: string): Promise<Reaction> {
    const { driver } = this.options;
    const running = await this.ensureTurn();
    if (!this.#inSubagent && driver.delegate) await this.use(driver.delegate(SUBTASK, agent));
    if (!this.#inSubagent) throw new Unplayable("the host could not be made to start a subagent");
    const { request } = await running.answer(driver.model.say(message));
    this.#inSubagent = request?.opening.includes(SUBTASK) ?? false;
    return { outcome: this.#inSubagent ? "block" : "allow", told: request?.newest ?? "" };
  }

  async close(): Promise<void> {
    await this.#running?.close();
    this.#running = undefined;
    this.#hasEntered = false;
    this.#inSubagent = false;
  }

  /** Starts a turn unless one is going, so that what happens next falls within it. */
  async ensureTurn(): Promise<RunningTurn> {
    if (!this.#running?.waiting) await this.prompt(FILLER_PROMPT);
    const { within } = this.options;
    if (within && this.#running?.waiting && !this.#hasEntered) await this.#enter(within);
    if (!this.#running?.waiting) throw new Unplayable("a hook refused the prompt that leads up to it");
    return this.#running;
  }

  /** The model starts the agent or loads the skill. A skill that only the user may start is started by a prompt. */
  async #enter({ kind, name }: Within): Promise<void> {
    const { delegate, skills } = this.options.driver;
    const call = kind === "agent" ? delegate?.(SUBTASK, name) : skills?.load(name);
    const isInside = ({ told }: Reaction) => (kind === "agent" ? this.#inSubagent : skills?.loaded.test(told));
    this.#hasEntered = true;
    const reaction = call && (await orUnplayable(() => this.use(call)));
    if (reaction && !(reaction instanceof Unplayable) && isInside(reaction)) return;
    if (kind === "agent" || !isInside(await this.prompt(`/${name}`))) {
      throw new Unplayable(`the host could not be made to start the ${kind} '${name}'`);
    }
    this.#hasEntered = true;
  }
}

function unexpected(what: string, { request, log }: Pause): Unplayable {
  const lines = log.split("\n").filter((line) => line.trim() && !line.includes("[DEBUG]"));
  const words = request?.newest ?? lines.findLast((line) => /error/i.test(line)) ?? lines.at(-1);
  return new Unplayable(words ? `${what}: ${words.trim().slice(0, QUOTE_LIMIT)}` : what);
}
