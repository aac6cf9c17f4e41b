import type { FileChange } from "../model/change.ts";
import type { WeakenedTest, WeakenedTestRule } from "../model/findings.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { addedMarkers } from "./added-markers.ts";
import type { TestCase } from "./cases.ts";
import { lostCases } from "./lost-cases.ts";
import type { Marker } from "./markers.ts";
import { pairCases } from "./pairing.ts";
import { isDeleted, type Revision, revisionsOf } from "./revision.ts";

/** How the changes, taken together, weaken tests. A case or a file that moves within them passes. */
export function findWeakenedTests(changes: readonly FileChange[]): WeakenedTest[] {
  const revisions = revisionsOf(changes);
  if (revisions.length === 0) return [];
  const origins = pairCases(revisions);
  const lost = lostCases(revisions, origins);
  const skips = addedMarkers(revisions, origins, false);
  const focuses = addedMarkers(revisions, origins, true);
  return revisions.flatMap((revision, index) => {
    const { path } = revision.change;
    const among = (added: Set<Marker>) => revision.after.markers.filter((marker) => added.has(marker));
    return [
      ...report(path, lossRule(revision), lost[index] ?? []),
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
