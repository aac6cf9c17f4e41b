import { inputsOf, type Meaning, patternsOf } from "@canarygate/reading";
import type { Site, Test } from "@canarygate/scripts";
import { neverRefuses } from "./flow.ts";
import { type Analysis, type Found, once } from "./rule.ts";

/** A pattern that its test takes for something else than was meant. */
interface MisreadPattern extends Meaning {
  test: Test;
  at: Site;
  /** With its misread patterns, the gate has none left that can match. */
  certain: boolean;
}

const misreadPatterns = once((subject): MisreadPattern[] => {
  const { meanings } = subject;
  const isVoid = (test: Test) =>
    meanings.has(test) && inputsOf(test).length > 0 && meanings.get(test)?.size === patternsOf(test)?.length;
  const certain = meanings.size > 0 && neverRefuses(subject, (test) => (isVoid(test) ? false : undefined));
  return [...meanings].flatMap(([test, atoms]) =>
    [...atoms].map(([{ site = test.site }, meaning]) => ({ ...meaning, test, at: site, certain })),
  );
});

/** The check of a rule about the patterns that are misread for one cause. */
export function misread<Args>(
  cause: Meaning["cause"],
  describe: (pattern: MisreadPattern) => Found<NoInfer<Args>>,
): Analysis<Array<Found<Args>>> {
  return (subject) =>
    misreadPatterns(subject).flatMap((one) => (one.cause === cause ? { at: one.at, ...describe(one) } : []));
}
