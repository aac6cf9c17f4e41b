import type { Position } from "@canarygate/hosts";
import { catalogue, type FindingArguments, type FindingCode } from "../catalogue/catalogue.ts";
import type { Severity, WordingContext } from "../catalogue/entry.ts";

export interface Finding<Code extends FindingCode = FindingCode> extends Position {
  code: Code;
  severity: Severity;
  message: string;
  fix: string;
  args: FindingArguments[Code];
  /** It fails no run: a baseline accepts it, or it only notes what the hook plainly means to be. */
  accepted?: boolean;
}

export interface FindingContext extends WordingContext {
  position: Position;
  /** Replaces the catalogue's, where a fault is more or less certain than usual. */
  severity?: Severity;
}

/** Gives a fault its words from the catalogue. */
export function createFinding<Code extends FindingCode>(
  code: Code,
  args: FindingArguments[Code],
  context: FindingContext,
): Finding<Code> {
  const entry = catalogue[code];
  return {
    code,
    severity: context.severity ?? entry.severity,
    message: entry.message(args, context),
    fix: entry.fix(args, context),
    ...context.position,
    args,
  };
}
