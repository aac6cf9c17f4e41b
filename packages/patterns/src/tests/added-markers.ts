import type { TestCase } from "./cases.ts";
import type { Marker } from "./markers.ts";
import type { Origins } from "./pairing.ts";
import type { Revision } from "./revision.ts";
import { Tally } from "./tally.ts";

/** The markers of one kind that switch off something which ran before, or which will never run. */
export function addedMarkers(revisions: readonly Revision[], origins: Origins, focuses: boolean): Set<Marker> {
  const ofKind = (markers: Marker[]) => markers.filter((marker) => marker.focuses === focuses);
  // A marker outside every case belongs to its file.
  const old = revisions.flatMap((revision) =>
    ofKind(revision.before.markers).map((marker) => ({ ...marker, place: marker.owner ?? revision })),
  );
  const places = new Tally<TestCase | Revision>();
  for (const { place } of old) places.add(place);

  const onOldTests: Marker[] = [];
  const onNewTests: Marker[] = [];
  for (const revision of revisions) {
    for (const marker of ofKind(revision.after.markers)) {
      const place = marker.owner ? origins.get(marker.owner) : revision;
      if (place && places.take(place)) continue;
      const isOld = marker.owner ? place !== undefined : revision.before.cases.length > 0;
      (isOld ? onOldTests : onNewTests).push(marker);
    }
  }

  // A suite's marker changes owner when its first case does, and a case's when the case is rewritten.
  const surviving = new Set(origins.values());
  const strays = old.filter(
    ({ place, owner, shared }) => places.take(place) && (shared || !owner || !surviving.has(owner)),
  );
  // A new test may well need a platform or a service.
  const suspects = [...onOldTests, ...onNewTests.filter((marker) => focuses || !marker.conditional)];
  return new Set(suspects.slice(strays.length));
}
