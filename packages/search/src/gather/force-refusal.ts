import type { Fault } from "@canarygate/scanner";
import { findingOn } from "../evidence/finding-on.ts";
import { type Observation, triedToRefuse } from "../evidence/observation.ts";
import type { Search } from "../probe/search.ts";
import { frontierUnder } from "./frontier.ts";

const MAX_TRIES = 3;

/**
 * For a gate that no call set off, and none of whose refusals can work as they read: makes the tests in front of a reply true,
 * to see what the host would get. Whether or not a real call gets there, a refusal that the host ignores blocks nothing.
 */
export function forceRefusal(search: Search): Promise<Observation | undefined> {
  const { scanned } = search.runner;
  const experiment = scanned.reading.forcing.map((edit) => ({ kind: "text" as const, ...edit }));
  const without: Fault[] = [{ finding: findingOn(scanned, "not-triggered", { id: scanned.hook.id }), experiment }];
  const probes = experiment.length > 0 ? frontierUnder(search, { without }) : [];
  return search.find(probes.slice(0, MAX_TRIES), "trial", (seen) => triedToRefuse(seen) === "reply");
}
