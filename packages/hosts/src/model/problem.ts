import type { Position } from "./hook.ts";

/** Faults in what a host loads: each code with its arguments. `@canarygate/scanner` has the words. */
export interface ProblemArguments {
  "settings-unreadable": { cause: string };
  "settings-unparseable": { cause: string };
}

export type Problem = {
  [Code in keyof ProblemArguments]: { code: Code; args: ProblemArguments[Code]; position: Position };
}[keyof ProblemArguments];
