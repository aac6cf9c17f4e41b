import type { Marker, TestCase } from "./outline.ts";
import type { Origins } from "./pairing.ts";
import type { Revision } from "./revision.ts";

/** For each revision, the markers that switch off something which ran before, or which will never run. */
export function addedMarkers(revisions: readonly Revision[], origins: Origins): Marker[][] {
  const surviving = new Set(origins.values());
  // A marker follows its case. Those of no case, or of one that is gone, form a common stock under `undefined`.
  const stock = new Map<TestCase | undefined, { skips: number; focuses: number }>();
  const adjust = (owner: TestCase | undefined, { focuses }: Marker, step: number) => {
    const counts = stock.get(owner) ?? { skips: 0, focuses: 0 };
    stock.set(owner, counts);
    const kind = focuses ? "focuses" : "skips";
    if (counts[kind] + step < 0) return false;
    counts[kind] += step;
    return true;
  };
  for (const marker of revisions.flatMap(({ before }) => before.markers)) {
    adjust(marker.owner && surviving.has(marker.owner) ? marker.owner : undefined, marker, 1);
  }
  const originOf = ({ owner }: Marker) => owner && origins.get(owner);
  const unmatched = revisions.map(({ after }) =>
    after.markers.filter((marker) => !adjust(originOf(marker), marker, -1)),
  );
  return revisions.map(({ before }, index) =>
    (unmatched[index] ?? []).filter((marker) => {
      const origin = originOf(marker);
      // A suite's marker changes owner when a case is added at its top, or its first case goes.
      const formerOwners = origin ? [undefined] : [...stock.keys()];
      if (formerOwners.some((owner) => adjust(owner, marker, -1))) return false;
      const coversOldTests = marker.owner ? origin !== undefined : before.cases.length > 0;
      return coversOldTests || marker.focuses || !marker.conditional;
    }),
  );
}
