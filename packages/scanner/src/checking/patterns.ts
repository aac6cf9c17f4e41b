import { inputsOf, type Meaning, patternsOf, type Subject } from "@canarygate/reading";
import type { Site, Test } from "@canarygate/scripts";
import { isGate, neverRefuses } from "./flow.ts";
import { once } from "./rule.ts";

/** A pattern of a gate that its test takes for something else than was meant. */
export interface MisreadPattern extends Meaning {
  test: Test;
  /** The pattern as its tool gets it. */
  actual: string;
  at: Site;
  /** With its misread patterns, the gate has none left that can match. */
  certain: boolean;
}

const misreadPatterns = once((subject): MisreadPattern[] => {
  const { meanings } = subject;
  const isVoid = (test: Test) =>
    meanings.has(test) && inputsOf(test).length > 0 && meanings.get(test)?.size === patternsOf(test)?.length;
  const certain = meanings.size > 0 && neverRefuses(subject, (test) => (isVoid(test) ? false : undefined));
  return [...(isGate(subject) ? meanings : [])].flatMap(([test, atoms]) =>
    [...atoms].map(([{ site = test.site, text }, meaning]) => ({ ...meaning, test, actual: text, at: site, certain })),
  );
});

export function misreadBy(subject: Subject, cause: Meaning["cause"]): MisreadPattern[] {
  return misreadPatterns(subject).filter((pattern) => pattern.cause === cause);
}
