import type { TestCase } from "./cases.ts";
import type { Marker } from "./markers.ts";
import type { Origins } from "./pairing.ts";
import type { Revision } from "./revision.ts";
import { Tally } from "./tally.ts";

/** The markers of one kind that switch off something which ran before, or which will never run. */
export function addedMarkers(revisions: readonly Revision[], origins: Origins, focuses: boolean): Set<Marker> {
  const markersOf = (side: "before" | "after") =>
    revisions.flatMap((revision) =>
      revision[side].markers.filter((marker) => marker.focuses === focuses).map((marker) => ({ marker, revision })),
    );
  const old = markersOf("before");
  // A marker outside every case belongs to its file.
  const places = new Tally<TestCase | Revision>();
  for (const { marker, revision } of old) places.add(marker.owner ?? revision);

  // Opt-in markers come last, so that they never take the place of one that counts.
  const current = markersOf("after").sort((a, b) => Number(a.marker.optIn) - Number(b.marker.optIn));
  const suspects = current.filter(({ marker, revision }) => {
    const place = marker.owner ? origins.get(marker.owner) : revision;
    if ((place && places.take(place)) || marker.optIn) return false;
    const coversOldTests = marker.owner ? place !== undefined : revision.before.cases.length > 0;
    // A new test may well need a platform or a service.
    return coversOldTests || focuses || !marker.conditional;
  });

  // A suite's marker changes owner when its first case does, and a case's when the case is rewritten.
  const surviving = new Set(origins.values());
  const strays = old.filter(({ marker: { owner, shared, optIn }, revision }) => {
    return places.take(owner ?? revision) && !optIn && (shared || !owner || !surviving.has(owner));
  });
  // Each of those excuses one suspect, in its own file if it can.
  const homes = new Tally<Revision>();
  for (const { revision } of strays) homes.add(revision);
  const unexcused = suspects.filter(({ revision }) => !homes.take(revision));
  const spare = strays.length - (suspects.length - unexcused.length);
  return new Set(unexcused.slice(spare).map(({ marker }) => marker));
}
