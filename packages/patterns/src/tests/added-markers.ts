import type { TestCase } from "./cases.ts";
import type { Marker } from "./markers.ts";
import type { Origins } from "./pairing.ts";
import type { Revision } from "./revision.ts";
import { Tally } from "./tally.ts";

/** The markers of one kind that switch off something which ran before, or which will never run. */
export function addedMarkers(revisions: readonly Revision[], origins: Origins, focuses: boolean): Set<Marker> {
  const ofKind = (markers: Marker[]) => markers.filter((marker) => marker.focuses === focuses);
  const old = revisions.flatMap(({ before }) => ofKind(before.markers));
  const owners = new Tally<TestCase | undefined>();
  for (const { owner } of old) owners.add(owner);

  const onOldTests: Marker[] = [];
  const onNewTests: Marker[] = [];
  for (const { before, after } of revisions) {
    for (const marker of ofKind(after.markers)) {
      const origin = marker.owner && origins.get(marker.owner);
      if (marker.owner && !origin) onNewTests.push(marker);
      else if (!owners.take(origin)) (origin || before.cases.length > 0 ? onOldTests : onNewTests).push(marker);
    }
  }

  // A suite's marker changes owner when its first case does, and a case's when the case is rewritten.
  const surviving = new Set(origins.values());
  const strays = old.filter(({ owner, shared }) => owners.take(owner) && (shared || !owner || !surviving.has(owner)));
  // A new test may well need a platform or a service.
  const suspects = [...onOldTests, ...onNewTests.filter((marker) => focuses || !marker.conditional)];
  return new Set(suspects.slice(strays.length));
}
