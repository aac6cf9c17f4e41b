import type { Conditions, Observation, Probe } from "@canarygate/launch";
import type { TraceEvent } from "@canarygate/sandbox";
import type { Fault } from "@canarygate/scanner";
import { siteOf } from "../explore/move.ts";
import { noveltyOf, originOf } from "../explore/origin.ts";
import type { Search, Traced } from "../probe/search.ts";

/** What the traces so far cover, so that an experiment needn't find its way through the hook again. */

const MAX_COMPARED = 6;

/** The traces that each reached a new line or question. Those that came to a refusal are first, and then the latest. */
function frontier({ traces, brief }: Search): Traced[] {
  const refusals = new Set(brief.reading.refusals.map(({ position }) => siteOf(position)));
  const reached = new Set<string>();
  const isFirst = (event: TraceEvent) =>
    reached.size < reached.add(`${noveltyOf(event)} ${event.kind === "compare" && event.pattern}`).size;
  const rank = ({ trace }: Traced) => Number(trace.some((event) => refusals.has(siteOf(event))));
  return traces
    .filter(({ conditions, trace }) => !conditions.assumed && trace.filter(isFirst).length > 0)
    .toReversed()
    .sort((a, b) => rank(b) - rank(a));
}

function repeated({ candidate, conditions }: Probe, { without }: Conditions): Probe {
  return { candidate, conditions: { ...conditions, without } };
}

/** Where an experiment starts. */
export function frontierUnder(search: Search, experiment: Conditions): Probe[] {
  return experiment.without ? frontier(search).map((traced) => repeated(traced, experiment)) : [];
}

/** Whether the hook does just the same with the faults taken away, on every line that the search has reached. */
export async function changesNothing(
  search: Search,
  experiment: Conditions,
  wanted: (seen: Observation) => boolean,
): Promise<boolean> {
  const { without = [] } = experiment;
  const known = without.length > 0 && showsAll(search) ? frontier(search) : [];
  // A fault in a line that ran may have hidden the effect of a call or a state, which then never joined the frontier.
  const ran = new Set(known.flatMap(({ trace }) => trace.map(siteOf)));
  const editsWhatRan = ({ finding, experiment: changes = [] }: Fault) =>
    changes.some((change) => change.kind === "text" && (!change.file || ran.has(siteOf(finding))));
  if (without.some(editsWhatRan)) return false;
  if (known.length === 0 || known.length > MAX_COMPARED) return false;
  for (const actual of known) {
    const changed = await search.trace(repeated(actual, experiment));
    if (!changed || wanted(changed) || behaviourOf(search, changed) !== behaviourOf(search, actual)) return false;
  }
  return true;
}

function behaviourOf(search: Search, traced: Traced): string {
  const { questions } = originOf(search, traced);
  const asked = (event: TraceEvent) => [
    noveltyOf(event, questions.get(event)),
    event.kind === "path" ? event.path : questions.get(event)?.slots.length,
  ];
  return JSON.stringify(traced.trace.map(asked).sort());
}

/** Whether the traces show every comparison that the hook made, with the text that it compared. */
export function showsAll({ traces, brief }: Search): boolean {
  const isHidden = (event: TraceEvent) => event.kind === "compare" && event.subject === undefined && !event.searched;
  return (
    traces.length > 0 &&
    traces.every(({ trace }) => trace.length > 0 && !trace.some(isHidden)) &&
    brief.reading.sources.every(({ language }) => language !== "other")
  );
}
