import type { Jump, Operand } from "../plan/step.ts";

const MAX_STATES = 256;
/** The value of a status that is only known not to be 0. No shell word can hold a NUL. */
const NON_ZERO = "\0non-zero";
export const ANY = "\0any";

/** All the ways of running a command line that look the same to the shell at one point. */
export interface State {
  ok: boolean;
  errexit: boolean;
  pipefail: boolean;
  /** Set while control is on its way out of a shell, function or loop. */
  jump: Jump | undefined;
  variables: Readonly<Record<string, string>>;
  /** Sets of commands, a bit each: those that ran in all of these ways, failed in all, and failed in any. */
  ran: bigint;
  failed: bigint;
  mayHaveFailed: bigint;
}

export function combine(a: State, b: State): State {
  return { ...a, ran: a.ran & b.ran, failed: a.failed & b.failed, mayHaveFailed: a.mayHaveFailed | b.mayHaveFailed };
}

/** Joins the states that the shell can't tell apart, which keeps their number small. */
export function merge(states: State[]): State[] {
  if (states.length < 2) return states;
  const merged = new Map<string, State>();
  for (const state of states) {
    const key = JSON.stringify([state.ok, state.errexit, state.pipefail, state.jump, state.variables]);
    const twin = merged.get(key);
    merged.set(key, twin ? combine(twin, state) : state);
  }
  if (merged.size > MAX_STATES) throw new RangeError("too many states");
  return [...merged.values()];
}

export function statusValue(ok: boolean): string {
  return ok ? "0" : NON_ZERO;
}

export function evaluate(operand: Operand, state: State): string {
  switch (operand.type) {
    case "literal":
      return operand.value;
    case "variable": {
      if (operand.name === "?") return statusValue(state.ok);
      return state.variables[`$${operand.name}`] || (operand.fallback ?? ANY);
    }
    case "sum": {
      const values = operand.terms.map((term) => evaluate(term, state));
      if (values.some((value) => value !== NON_ZERO && !/^\d+$/.test(value))) return ANY;
      return statusValue(values.every((value) => value === "0"));
    }
    case "unknown":
      return ANY;
  }
}

export function withVariable(state: State, name: string, value: string): State {
  return { ...state, variables: { ...state.variables, [`$${name}`]: value } };
}

/** Whether a value, taken as an exit status, may be a success and may be a failure. */
export function outcomes(value: string): boolean[] {
  if (value === NON_ZERO) return [false];
  return /^\d+$/.test(value) ? [Number(value) % 256 === 0] : [true, false];
}

export function equalities(left: string, right: string): boolean[] {
  const values = [left, right];
  if (values.includes(NON_ZERO)) return values.includes("0") ? [false] : [true, false];
  return values.includes(ANY) ? [true, false] : [left === right];
}
