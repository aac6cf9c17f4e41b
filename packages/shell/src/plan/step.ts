/** A value that a status may be compared with, stored in or taken from. */
export type Operand =
  | { type: "literal"; value: string }
  /** `?` and `PIPESTATUS[n]` count as variables. */
  | { type: "variable"; name: string; fallback?: string }
  /** A sum or bitwise or: zero only if all its terms are. */
  | { type: "sum"; terms: Operand[] }
  | { type: "unknown" };

export type Jump = "exit" | "return" | "break" | "continue";

export interface ShellFlags {
  errexit?: boolean;
  pipefail?: boolean;
}

/** A command line cut down to what decides its exit status, with functions and `sh -c` inlined. */
export type Step =
  /** With no `body`, it may succeed or fail. A `reliable` one is never blamed for a failure. */
  | { type: "command"; index: number; reliable: boolean; body?: Step }
  | { type: "sequence" | "pipeline" | "choice"; steps: Step[] }
  | { type: "andOr"; steps: Step[]; operators: readonly ("&&" | "||")[] }
  | { type: "if"; condition: Step; onSuccess: Step; onFailure: Step }
  | { type: "not" | "background" | "subshell" | "substitution"; step: Step }
  /** A new shell, which starts from these flags alone. */
  | { type: "shell"; step: Step; flags: ShellFlags }
  /** Ends like a simple command, so `set -e` looks at its status. */
  | { type: "unit"; step: Step }
  | { type: "catch"; jump: Jump; step: Step }
  /** Any number of times, even none. */
  | { type: "repeat"; step: Step }
  | { type: "status"; operand: Operand }
  | { type: "jump"; jump: Jump; operand: Operand }
  | { type: "set"; flags: ShellFlags }
  | { type: "assign"; name: string; operand: Operand }
  | { type: "equals"; left: Operand; right: Operand }
  /** Variables change in a way that we don't follow. */
  | { type: "forget" };

export const ZERO: Operand = { type: "literal", value: "0" };
export const LAST_STATUS: Operand = { type: "variable", name: "?" };
export const UNKNOWN: Operand = { type: "unknown" };
export const SUCCEED: Step = { type: "status", operand: ZERO };
export const ANY_STATUS: Step = { type: "status", operand: UNKNOWN };
export const FORGET: Step = { type: "sequence", steps: [{ type: "forget" }, ANY_STATUS] };

export function sequence(...steps: Step[]): Step {
  return { type: "sequence", steps };
}
