import { countAssertions } from "./assertions.ts";
import { outline } from "./outline.ts";
import { testFileAt } from "./test-files.ts";

export interface TestCounts {
  cases: number;
  /** Skips and focuses. */
  markers: number;
  assertions: number;
}

/** What a file holds of tests, for a caller that can't keep its text. Undefined if it holds none. */
export function countTests(path: string, text: string): TestCounts | undefined {
  const language = testFileAt(path)?.language;
  if (!language) return undefined;
  const { cases, markers, uncommented } = outline(text, language);
  const counts = { cases: cases.length, markers: markers.length, assertions: countAssertions(uncommented) };
  return counts.cases + counts.markers + counts.assertions > 0 ? counts : undefined;
}

export const mayHoldTests = (path: string): boolean => testFileAt(path) !== undefined;
