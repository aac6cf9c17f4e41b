import { CHANGED } from "@canarygate/canaries";
import { isSequence } from "@canarygate/launch";
import { ageMoves } from "./age-moves.ts";
import { checkMoves } from "./check-moves.ts";
import { comparisonMoves, fieldMoves } from "./comparison-moves.ts";
import { keyMoves } from "./key-moves.ts";
import { type Move, merged, siteOf } from "./move.ts";
import type { Origin } from "./origin.ts";
import { noteMoves, transcriptMoves } from "./sequence-moves.ts";
import { withSample } from "./slots.ts";
import { commandMoves, pathMoves } from "./state-moves.ts";

/** What a question's cost changes by if a refusal depends on its line, if its probe has earlier events to send, and if it was asked without them too. */
const WEIGHTS = { deciding: -1.5, sequence: 1, needlessSequence: 3 };

/**
 * The moves from one launch. A question costs more the earlier it was asked, since the last one is why the hook ended.
 * `isFresh` tells the questions that no launch has asked before.
 */
export function movesFrom(origin: Origin, isFresh: (move: Move) => boolean): Move[] {
  const { search, traced, probe, questions } = origin;
  const asked = traced.trace.flatMap((event) => {
    const question = questions.get(event);
    if (question) return comparisonMoves(origin, question);
    if (event.kind === "path") return [...pathMoves(origin, event), ...ageMoves(origin, event)];
    return event.kind === "command" ? commandMoves(origin, event) : [];
  });
  const moves = merged([...asked, ...keyMoves(origin), ...noteMoves(origin)]);
  const sites = new Set(moves.map(({ site }) => site));
  const lastFirst = [...new Set(traced.trace.map(siteOf).toReversed())].filter((site) => sites.has(site));
  const later = ({ site }: Move) => lastFirst.indexOf(site);
  // A fresh question follows from the last change, wherever it stands.
  const fresh = moves.filter(isFresh).sort((a, b) => later(a) - later(b));
  const deciding = new Set(search.brief.reading.route.tests.map(siteOf));
  const costOf = (move: Move) =>
    move.cost +
    (move.mattersLater ? 0 : Math.log2(1 + Math.min(later(move), fresh.indexOf(move) >>> 0))) +
    WEIGHTS.deciding * Number(deciding.has(move.site)) +
    (isSequence(probe.conditions) ? WEIGHTS.sequence + WEIGHTS.needlessSequence * Number(!fresh.includes(move)) : 0);
  return [
    ...moves.map((move) => ({ ...move, cost: costOf(move) })),
    ...patchMoves(origin),
    ...fieldMoves(origin),
    ...transcriptMoves(origin),
    ...checkMoves(origin),
  ];
}

/** A patch may add a file, change it or delete it, and a hook may judge only one of these. */
function patchMoves({ search, probe }: Origin): Move[] {
  const { call, sample } = probe.candidate;
  if (!search.brief.host.tool(call.tool ?? "")?.canDelete || sample.deletes || sample.replaces) return [];
  const probes = () => [{ replaces: CHANGED }, { deletes: true }].map((change) => withSample(search, probe, change));
  return [{ key: "patch", site: "patch", cost: 1, probes }];
}
