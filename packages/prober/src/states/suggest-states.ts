import { basename } from "node:path";
import type { DeclaredState } from "@canarygate/config";
import { samplesOf } from "../canaries/ranking.ts";
import type { Brief } from "../canaries/targets/target.ts";
import { mentions, readsTranscript } from "../intent.ts";
import { aheadOfUpstream, branchesFor } from "./branches.ts";
import { changeSets, dirtyWith, type Files, trackedChanges } from "./changes.ts";
import { listedFileStates } from "./listed-files.ts";
import { mishaps, soundSyntax } from "./mishaps.ts";
import { watchedFileStates } from "./watched-files.ts";

/** Changes of state to make, in order. */
export type Situation = DeclaredState[];

export interface Situations {
  /** Those in which the gate may refuse what it now allows, the simplest first. */
  adverse: Situation[];
  /** Those in which it may allow what it now refuses. */
  benign: Situation[];
}

const READS = {
  index: /--cached|--staged/,
  tree: /\bgit\b[^\n]{0,80}\b(?:status|diff(?!\W+(?:cached|staged))|ls-files)\b|--porcelain|\bfind\b[^\n]*-(?:newer|mmin)/,
  upstream: /@\{u|\borigin\/|\b(?:main|master)\.\./,
  history: /HEAD[~^]|\.\.HEAD|@\{u|\bgit\W{1,4}(?:log|show|diff-tree)\b/,
};
/** With such a file, any gate lets everything through, which says nothing about how it judges. */
const OFF_SWITCH = /disable|skip|bypass|override|\boff\b|pause/i;
const WATCHED_IN_WORST = 4;

/** The states that a hook's source suggests it depends on. `callsChecks` is whether it was seen to run one. */
export function suggestStates(brief: Brief, callsChecks: boolean): Situations {
  const { reading } = brief;
  const words = samplesOf(brief.clues).map((word) => word.trim());
  const branches = branchesFor(reading, words);
  const watched = [...watchedFileStates(brief, words), ...listedFileStates(brief)];
  const { staged, dirty, committed, edited } = changesFor(brief);
  const unpushed = mentions(reading, READS.upstream) ? committed.slice(0, 2).map(aheadOfUpstream) : [];
  const tracked = dirty.length > 0 ? trackedChanges(brief) : [];
  const failing: DeclaredState = { checks: "fail" };

  const changed = dirty[1] ?? staged[1] ?? committed[1] ?? edited[0] ?? [];
  const worst = [...branches.guarded.slice(0, 1), ...changed, failing];
  const adverse = [
    ...alone([...(callsChecks ? [failing] : []), ...branches.guarded]),
    ...[...staged, ...dirty, ...committed, ...unpushed, ...edited.slice(0, 1)],
    ...alone([...mishaps(brief), ...watched, ...branches.others]),
    ...tracked,
    ...(worst.length > 1 ? [worst] : []),
    ...watched.slice(0, WATCHED_IN_WORST).map((state) => [...worst, state]),
  ];

  const unlocked = watched.filter((state) => !switchesOff(state));
  const clean = staged.length + dirty.length > 0 ? [{ commit: true }] : [];
  const eased = [...branches.working, ...clean, ...unlocked];
  const best = [...branches.working.slice(0, 1), ...unlocked, ...clean];
  // Some gates want a change, such as one to the changelog.
  const worked = [edited[1], staged[2], dirty[2]].filter((situation) => situation !== undefined);
  const benign = [...alone([...eased, ...soundSyntax(brief)]), ...(eased.length > 1 ? [best] : []), ...worked];
  return { adverse, benign };
}

/** The same changes, in each place where the hook looks for some. */
function changesFor(brief: Brief): Record<"staged" | "dirty" | "committed" | "edited", Situation[]> {
  const reads = (sign: RegExp) => mentions(brief.reading, sign);
  const each = (isRead: boolean, place: (files: Files) => Situation) => (isRead ? changeSets(brief).map(place) : []);
  return {
    staged: each(reads(READS.index), (files) => [{ files, staged: Object.keys(files) }]),
    dirty: each(reads(READS.tree), dirtyWith),
    committed: each(reads(READS.history), (files) => [{ files, commit: true }]),
    edited: each(readsTranscript(brief.reading), (files) => [{ files }]),
  };
}

function alone(states: readonly DeclaredState[]): Situation[] {
  return states.map((state) => [state]);
}

function switchesOff({ files = {} }: DeclaredState): boolean {
  return Object.keys(files).some((path) => OFF_SWITCH.test(basename(path)));
}
