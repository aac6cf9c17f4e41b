import type { Confidence, Finding, Severity } from "@canarygate/findings";
import type { Position } from "@canarygate/hosts";
import { catalogue, type FindingArguments, type FindingCode, ruleOf } from "../catalogue/catalogue.ts";
import type { Catalogue, WordingContext } from "../catalogue/entry.ts";

export interface FindingContext extends WordingContext {
  position: Position;
  /** By default `proven` for a code that only a run gives, and otherwise `certain`. */
  confidence?: Confidence;
  /** Replaces the catalogue's, where a fault costs more or less than usual. A suspicion is always a warning. */
  severity?: Severity;
}

/** Gives a fault its words from the catalogue. */
export function createFinding<Code extends FindingCode>(
  code: Code,
  args: FindingArguments[Code],
  context: FindingContext,
): Finding<Code, FindingArguments[Code]> {
  const entry = (catalogue as Catalogue<FindingArguments>)[code];
  const { confidence = catalogue[code].basis === "run" ? "proven" : "certain", severity = entry.severity } = context;
  return {
    code,
    severity: confidence === "suspected" ? "warning" : severity,
    confidence,
    message: entry.message(args, context),
    fix: entry.fix(args, context),
    ...context.position,
    args,
  };
}

/** The same finding once more is known of it. A suspicion is a warning, and anything else has its code's severity. */
export function withConfidence(finding: Finding, confidence: Confidence): Finding {
  return {
    ...finding,
    confidence,
    severity: confidence === "suspected" ? "warning" : ruleOf(finding).severity,
  };
}
