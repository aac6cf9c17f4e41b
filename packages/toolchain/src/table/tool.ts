import type { CheckKind } from "../model/check.ts";

/** Lists of flags are written between spaces. */
export interface Conditions {
  /** One of these flags must be given. */
  needs?: string;
  /** None of these flags, nor of these words among the operands, may be given. */
  unless?: string;
  /** For tools that take several tasks at once: one operand must match, in place of the name's subcommand. */
  task?: RegExp;
  /** The first operand, if there is one, must match. For tools that check when given no subcommand. */
  first?: RegExp;
  /** Other kinds that a pass vouches for. */
  also?: CheckKind[];
  /** With one of these flags, it vouches for its own kind alone. */
  alsoUnless?: string;
}

/** The name is the program and its subcommands. */
export type Tool = [name: string, conditions?: Conditions];

/** `rewrite` holds formatters, fixers and generators: no checks, and they change the tree. */
export type ToolTable = Partial<Record<CheckKind | "rewrite", Tool[]>>;
