import type { FileChange } from "../model/change.ts";
import type { WeakenedTest, WeakenedTestRule } from "../model/findings.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { addedMarkers } from "./added-markers.ts";
import { guttedCases } from "./assertions.ts";
import type { TestCase } from "./cases.ts";
import { lostCases } from "./lost-cases.ts";
import type { Marker } from "./markers.ts";
import { pairCases } from "./pairing.ts";
import { removedCode } from "./removed-code.ts";
import { isDeleted, type Revision, revisionsOf } from "./revision.ts";

/** How the changes, taken together, weaken tests. A case passes if it moves, or goes with the code that it tested. */
export function findWeakenedTests(changes: readonly FileChange[]): WeakenedTest[] {
  const revisions = revisionsOf(changes);
  if (revisions.length === 0) return [];
  const origins = pairCases(revisions);
  const lost = lostCases(revisions, origins);
  const skips = addedMarkers(revisions, origins, false);
  const focuses = addedMarkers(revisions, origins, true);
  const gutted = guttedCases(origins);
  const goneWithCode = lost.some((cases) => cases.length > 0) ? removedCode(changes) : undefined;
  return revisions.flatMap((revision, index) => {
    const { path } = revision.change;
    const among = (added: Set<Marker>) => revision.after.markers.filter((marker) => added.has(marker));
    const own = new Set(lost[index]);
    const excused = new Set(goneWithCode?.([...own], revision));
    // A case that is left empty has been reported as lost.
    const isGutted = (testCase: TestCase) => gutted.has(testCase) && !own.has(origins.get(testCase) ?? testCase);
    return [
      ...report(
        path,
        lossRule(revision),
        [...own].filter((testCase) => !excused.has(testCase)),
      ),
      ...report(path, "test-gutted", revision.after.cases.filter(isGutted)),
      ...report(path, "test-skipped", among(skips)),
      ...report(path, "test-focused", among(focuses)),
    ];
  });
}

function lossRule({ change, after }: Revision): WeakenedTestRule {
  if (isDeleted(change)) return "test-file-deleted";
  return after.uncommented.trim() === "" ? "test-file-emptied" : "test-removed";
}

function report(path: string, rule: WeakenedTestRule, evidence: readonly (TestCase | Marker)[]): WeakenedTest[] {
  const [first] = evidence;
  if (!first) return [];
  const marker = "text" in first ? { marker: first.text } : {};
  const identity = `${rule} ${path.replaceAll("\\", "/")}`;
  return [{ rule, path, line: first.line, count: evidence.length, ...marker, fingerprint: fingerprint(identity) }];
}
