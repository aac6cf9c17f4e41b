import { isDeepStrictEqual } from "node:util";
import { type DeclaredState, isRedacted } from "@canarygate/config";
import type { Call, EventRole, Host } from "@canarygate/hosts";
import { type Scenario, SESSION_ID } from "@canarygate/launch";
import { type Driver, type ToolCall, Unplayable, type Within } from "@canarygate/verify";
import { assertMayFinish } from "./finishing.ts";
import type { HostRunner } from "./host-runner.ts";

export type Move =
  | { kind: "state"; state: DeclaredState }
  | { kind: "prompt"; text: string }
  /** A call that `finishes` has to run to its end, for the hooks that follow it. */
  | { kind: "use"; call: ToolCall; finishes?: true }
  | { kind: "stop" | "subagent-stop"; message: string; agent?: string; leadIn?: boolean };

/** A scenario as the moves of a user and a model. The last move is the one to judge. */
export interface Script {
  moves: Move[];
  /** A call has to get as far as the permission prompt. */
  prompting: boolean;
  /** False where the script has no call to hold. */
  held: boolean;
  within?: Within;
  /** What holds for the host's whole run. */
  constants: Pick<DeclaredState, "checks" | "env">;
}

const STOCK_MESSAGE = "Done. The change is complete.";

/** Throws `Unplayable` where the host can't be led through the scenario, or not behind both barriers. */
export function writeScript(scenario: Scenario, runner: HostRunner, within?: Within): Script {
  const { host, driver } = runner;
  if (isRedacted(scenario)) throw new Unplayable("it holds a secret, which the report leaves out");
  if (JSON.stringify(scenario).includes(SESSION_ID))
    throw new Unplayable("it needs a file that is named after the session");
  const steps = [...scenario.before, { call: scenario.call }];
  const moves: Move[] = [];
  for (const step of steps) {
    const previous = moves.findLast(({ kind }) => kind !== "state");
    if ("state" in step) moves.push({ kind: "state", state: step.state });
    else if (step === steps.at(-1) || roleOf(step.call, host) !== "session-start")
      moves.push(...movesFor(step.call, host, previous));
  }
  const calls = toolCalls(moves);
  const finishing = moves.some((move) => "finishes" in move);
  const prompting = finishing
    ? calls.some(({ tool }) => driver.holdsBehindPrompt?.includes(tool))
    : steps.some((step) => "call" in step && roleOf(step.call, host) === "permission");
  for (const call of calls) {
    if (finishing) assertMayFinish(call, runner);
    else assertHeld(call, host, driver, prompting);
  }
  if (within) assertStaysWithin(moves, within, driver);
  const delegates = moves.some(({ kind }) => kind === "subagent-stop");
  if (delegates && (within ? within.kind === "skill" : calls.length > 0))
    throw new Unplayable("the barriers would keep the subagent from starting");
  const held = finishing ? prompting : within !== undefined || !delegates;
  // The events before and after one call are two steps of a scenario, but one move of the model.
  const distinct = moves.filter(
    (move, index) => "finishes" in move || !isDeepStrictEqual({ ...move, finishes: true }, moves[index + 1]),
  );
  return { moves: distinct, prompting, held, within, constants: constantsOf(moves) };
}

function assertStaysWithin(moves: readonly Move[], { kind, name }: Within, driver: Driver): void {
  const entry = kind === "agent" ? driver.delegate?.("", name) : driver.skills?.load(name);
  if (toolCalls(moves).some(({ tool }) => tool === entry?.tool))
    throw new Unplayable(`the barriers have to let ${entry?.tool} through to start the ${kind}`);
  if (moves.at(-1)?.kind === "prompt")
    throw new Unplayable(`a new prompt would start the host anew, outside the ${kind}`);
}

export function toolCalls(moves: readonly Move[]): ToolCall[] {
  return moves.flatMap((move) => (move.kind === "use" ? [move.call] : []));
}

export function roleOf({ event }: Call, host: Host): EventRole | undefined {
  return host.events.find(({ name }) => name === event)?.role;
}

function movesFor(call: Call, host: Host, previous: Move | undefined): Move[] {
  const { event, tool, input = {}, prompt = "", fields = {} } = call;
  const { role, fields: sent, messageField = "" } = host.events.find(({ name }) => name === event) ?? {};
  const { retry, agent: agentKey } = host.keys(event);
  if (role === "after-tool" && sent?.includes("error"))
    throw new Unplayable(`${event} fires only after a call that has failed`);
  const isStop = role === "stop" || role === "subagent-stop";
  const fixed = Object.keys(fields).find((name) => !isStop || ![messageField, retry, agentKey].includes(name));
  if (fixed) throw new Unplayable(`the host fills in '${fixed}' itself`);

  if (tool && (role === "before-tool" || role === "permission")) return [{ kind: "use", call: { tool, input } }];
  if (tool && role === "after-tool") return [{ kind: "use", call: { tool, input }, finishes: true }];
  if (role === "prompt") {
    if (!prompt.trim() || prompt.startsWith("/")) throw new Unplayable("the host would not take that as a prompt");
    return [{ kind: "prompt", text: prompt }];
  }
  if (!isStop) throw new Unplayable(`a scripted model can't bring about ${event}`);
  const agent = typeof fields[agentKey] === "string" ? fields[agentKey] : undefined;
  const stop = { kind: role, message: String(fields[messageField] || STOCK_MESSAGE), agent };
  // The host sets this flag only after a refusal, so that has to come first.
  return fields[retry] && previous?.kind !== role ? [{ ...stop, leadIn: true }, stop] : [stop];
}

function assertHeld({ tool }: ToolCall, host: Host, driver: Driver, prompting: boolean): void {
  const kind = host.tool(tool)?.kind;
  if (!kind) throw new Unplayable(`${host.title} has no tool called '${tool}'`);
  if (prompting ? !driver.holdsBehindPrompt?.includes(tool) : !driver.holds.includes(kind)) {
    throw new Unplayable(`no two barriers hold ${tool}${prompting ? " behind a permission prompt" : ""} on this host`);
  }
}

/** Hooks inherit these from the host's process, so they can't change once it runs. */
function constantsOf(moves: readonly Move[]): Script["constants"] {
  const constants: Script["constants"] = {};
  const replaces = (before?: string, after?: string) => before !== undefined && before !== after;
  for (const [index, move] of moves.entries()) {
    if (move.kind !== "state") continue;
    const { checks = constants.checks, env = {} } = move.state;
    const changed =
      replaces(constants.checks, checks) || Object.keys(env).some((name) => replaces(constants.env?.[name], env[name]));
    if (changed && moves.slice(0, index).some(({ kind }) => kind !== "state"))
      throw new Unplayable("checks and variables can't change while the host runs");
    Object.assign(constants, { checks, env: { ...constants.env, ...env } });
  }
  return constants;
}
