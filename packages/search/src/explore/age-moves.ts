import { statesIn, withMore } from "@canarygate/launch";
import type { TraceEvent } from "@canarygate/sandbox";
import { canBeState, kindOf, madeText, nameOf } from "../states/project-files.ts";
import { type Move, siteOf } from "./move.ts";
import type { Origin } from "./origin.ts";

/** Past the limits of hours or days that gates set, and within the year after which some take a file for abandoned. */
const OLD_SECONDS = 100 * 86_400;

/** Makes a file whose time the hook asked for old or new. */
export function ageMoves({ search: { brief }, probe }: Origin, event: Extract<TraceEvent, { kind: "path" }>): Move[] {
  const { path, use } = event;
  const name = nameOf(path, brief);
  if (use !== "stat" || !canBeState(path, brief) || kindOf(probe, path, brief) !== "file") return [];
  if (statesIn(probe.conditions.before).some(({ ages = {} }) => name in ages)) return [];
  const ages = madeText(probe, path, brief) === undefined ? [OLD_SECONDS, 0] : [OLD_SECONDS];
  const probes = () => ages.map((age) => withMore(probe, [{ ages: { [name]: age } }]));
  return [{ key: `age ${path}`, site: siteOf(event), cost: 0.5, probes }];
}
