import type { Step } from "../plan/step.ts";
import { ANY, equalities, evaluate, merge, outcomes, type State, statusValue, withVariable } from "./state.ts";

const MAX_WORK = 1_000_000;
/** A variable of our own, for whether an earlier stage of a pipeline failed. */
const PIPE = "|";

export interface Simulation {
  /** The variables that a status may depend on. The others are not followed. */
  variables: ReadonlySet<string>;
  /** Take it that `cd`, `echo` and their kin succeed. */
  trustReliable: boolean;
  work: number;
}

/**
 * Runs a step on every state, letting each program both succeed and fail.
 * `tested` says that the status is being tested, as by `if` or `&&`, which turns `set -e` off.
 */
export function simulate(step: Step, states: State[], tested: boolean, simulation: Simulation): State[] {
  simulation.work += states.length;
  if (simulation.work > MAX_WORK) throw new RangeError("too much to simulate");
  const active = states.filter(({ jump }) => !jump);
  if (active.length === 0) return states;
  return merge([...states.filter(({ jump }) => jump), ...advance(step, active, tested, simulation)]);
}

function advance(step: Step, states: State[], tested: boolean, simulation: Simulation): State[] {
  const run = (inner: Step, from = states, isTested = tested) => simulate(inner, from, isTested, simulation);
  const branch = (possible: (state: State) => boolean[]) =>
    states.flatMap((state) => possible(state).map((ok) => ({ ...state, ok })));
  const apart = (inner: Step, start: Partial<State>, isTested = tested) =>
    states.flatMap((state) => inSubshell(inner, state, start, isTested, simulation));
  const remember = (state: State, name: string, value: string) =>
    simulation.variables.has(name) ? withVariable(state, name, value) : state;

  switch (step.type) {
    case "command": {
      const bit = 1n << BigInt(step.index);
      const possible = step.reliable && simulation.trustReliable ? [true] : [true, false];
      return (step.body ? run(step.body) : branch(() => possible)).map((state) => {
        const failure = state.ok ? 0n : bit;
        const marks = {
          ran: state.ran | bit,
          failed: state.failed | failure,
          mayHaveFailed: state.mayHaveFailed | failure,
        };
        return finishCommand({ ...state, ...marks }, tested, simulation);
      });
    }
    case "unit":
      return run(step.step).map((state) => finishCommand(state, tested, simulation));
    case "sequence":
      return step.steps.reduce((from, inner) => run(inner, from), states);
    case "choice":
      return step.steps.flatMap((inner) => run(inner));
    case "andOr":
      return step.steps.reduce((from, inner, position) => {
        const runs = ({ ok }: State) => position === 0 || ok === (step.operators[position - 1] === "&&");
        const isTested = tested || position < step.steps.length - 1;
        return merge([...from.filter((state) => !runs(state)), ...run(inner, from.filter(runs), isTested)]);
      }, states);
    case "if": {
      const decided = run(step.condition, states, true);
      const where = (ok: boolean) => decided.filter((state) => state.ok === ok);
      return [...run(step.onSuccess, where(true)), ...run(step.onFailure, where(false))];
    }
    case "not":
      return run(step.step, states, true).map((state) => (state.jump ? state : { ...state, ok: !state.ok }));
    case "pipeline":
      return states.flatMap((state) => runPipeline(step.steps, state, tested, simulation));
    case "subshell":
      return apart(step.step, {});
    case "substitution":
      return apart(step.step, { errexit: false });
    case "shell":
      return apart(step.step, { ok: true, errexit: false, pipefail: false, variables: {}, ...step.flags }, false);
    case "background":
      // `$!` holds the job's status in place of its id, which is what `wait` turns it into.
      return apart(step.step, {}).map((state) => ({ ...remember(state, "!", statusValue(state.ok)), ok: true }));
    case "catch":
      return run(step.step).map((state) => (state.jump === step.jump ? { ...state, jump: undefined } : state));
    case "repeat":
      return repeat(states, (from) => run(step.step, from));
    case "status":
      return branch((state) => outcomes(evaluate(step.operand, state)));
    case "jump":
      return branch((state) => outcomes(evaluate(step.operand, state))).map((state) => ({ ...state, jump: step.jump }));
    case "equals":
      return branch((state) => equalities(evaluate(step.left, state), evaluate(step.right, state)));
    case "set":
      return states.map((state) => ({ ...state, ...step.flags }));
    case "assign":
      return states.map((state) => remember(state, step.name, evaluate(step.operand, state)));
    case "forget": {
      const variables = Object.fromEntries([...simulation.variables].map((name) => [`$${name}`, ANY]));
      return states.map((state) => ({ ...state, variables }));
    }
  }
}

function inSubshell(step: Step, outer: State, start: Partial<State>, tested: boolean, simulation: Simulation): State[] {
  const { errexit, pipefail, variables } = outer;
  const ends = simulate(step, [{ ...outer, ...start }], tested, simulation);
  return ends.map((state) => ({ ...state, errexit, pipefail, variables, jump: undefined }));
}

function runPipeline(stages: Step[], start: State, tested: boolean, simulation: Simulation): State[] {
  const view = { ok: start.ok, variables: start.variables };
  let states = [withVariable(withPipeStatus(start, ANY, simulation), PIPE, "0")];
  for (const [position, stage] of stages.entries()) {
    const name = `PIPESTATUS[${position}]`;
    const ends = states.flatMap((state) => inSubshell(stage, state, view, tested, simulation));
    states = merge(
      ends
        .map((state) => (simulation.variables.has(name) ? withVariable(state, name, statusValue(state.ok)) : state))
        .map((state) => (state.ok ? state : withVariable(state, PIPE, "1"))),
    );
  }
  return states.map((state) => {
    const ok = state.pipefail ? evaluate({ type: "variable", name: PIPE }, state) === "0" : state.ok;
    return applyErrexit({ ...withVariable(state, PIPE, "0"), ok }, tested);
  });
}

function repeat(start: State[], once: (states: State[]) => State[]): State[] {
  const isSame = (a: State, b: State | undefined) =>
    a.ran === b?.ran && a.failed === b.failed && a.mayHaveFailed === b.mayHaveFailed;
  let states = start;
  for (;;) {
    const previous = states;
    states = merge([...previous, ...once(previous)]);
    if (states.every((state, position) => isSame(state, previous[position]))) return states;
  }
}

function finishCommand(state: State, tested: boolean, simulation: Simulation): State {
  return applyErrexit(withPipeStatus(state, statusValue(state.ok), simulation), tested);
}

function withPipeStatus(state: State, first: string, simulation: Simulation): State {
  let result = state;
  simulation.work += simulation.variables.size;
  for (const name of simulation.variables) {
    if (name.startsWith("PIPESTATUS[")) result = withVariable(result, name, name === "PIPESTATUS[0]" ? first : ANY);
  }
  return result;
}

function applyErrexit(state: State, tested: boolean): State {
  return !state.ok && state.errexit && !tested && !state.jump ? { ...state, jump: "exit" } : state;
}
