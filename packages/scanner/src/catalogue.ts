import type { Confidence, Finding, Severity } from "@canarygate/findings";
import type { Position } from "@canarygate/hosts";
import type { Rule, WordingContext } from "./checking/rule.ts";
import * as rules from "./rules/index.ts";

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : "";

/** Each code's arguments. A rule's code is its exported name, written with hyphens. */
export type FindingArguments = {
  [Name in keyof typeof rules as Kebab<Name>]: (typeof rules)[Name] extends Rule<infer Args> ? Args : never;
};

export type FindingCode = keyof FindingArguments;

type Catalogue = { [Code in FindingCode]: Rule<FindingArguments[Code]> };

/** The rule of every finding code. */
export const catalogue: Catalogue = Object.fromEntries(
  Object.entries(rules).map(([name, rule]) => [name.replace(/[A-Z]/g, "-$&").toLowerCase(), rule]),
) as Catalogue;

/** The rule of a finding that this package made. */
export function ruleOf({ code }: Pick<Finding, "code">): Rule<unknown> {
  return catalogue[code as FindingCode];
}

export interface FindingContext extends WordingContext {
  position: Position;
  /** By default `proven` for a code that only a run gives, and otherwise `certain`. */
  confidence?: Confidence;
  /** Replaces the rule's, where a fault costs more or less than usual. A suspicion is always a warning. */
  severity?: Severity;
}

/** Gives a fault the words of its rule. */
export function createFinding<Code extends FindingCode>(
  code: Code,
  args: FindingArguments[Code],
  context: FindingContext,
): Finding<Code, FindingArguments[Code]> {
  const rule = catalogue[code];
  const { confidence = rule.basis === "run" ? "proven" : "certain", severity = rule.severity } = context;
  return {
    code,
    severity: confidence === "suspected" ? "warning" : severity,
    confidence,
    message: rule.message(args, context),
    fix: rule.fix(args, context),
    ...context.position,
    args,
  };
}

/** The same finding once more is known of it. A suspicion is a warning, and anything else has its code's severity. */
export function withConfidence(finding: Finding, confidence: Confidence): Finding {
  return { ...finding, confidence, severity: confidence === "suspected" ? "warning" : ruleOf(finding).severity };
}
