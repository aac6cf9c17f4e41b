import { resolve } from "node:path";
import { distinct } from "@canarygate/files";
import type { Session } from "@canarygate/hosts";
import type { Sample } from "../catalogue.ts";
import { interleave } from "../samples/ranking.ts";
import { type Candidate, FILE_KINDS } from "./candidate.ts";
import { eventTarget } from "./event-target.ts";
import { mcpTarget } from "./mcp-target.ts";
import type { Brief, Target } from "./target.ts";
import { toolTarget } from "./tool-target.ts";

/** The calls with which to probe one hook. Each is one that the host would route to it, unless `routed` is false. */
export interface Plan {
  /** False where no call was found that the hook's matcher and condition take. The calls are then what it seems meant for. */
  routed: boolean;
  /** An ordinary call that carries the marker. Absent where the hook's condition takes no ordinary call. */
  marker?: Candidate;
  /** Such a call for each family that the hook takes, the likeliest first. */
  markers: Candidate[];
  /** Whether it is such a call. It may come from an earlier plan, since a hook is planned anew when more of it is read. */
  isMarker(candidate: Candidate): boolean;
  /** The likeliest first. */
  readonly canaries: Candidate[];
  /** What the hook gets on stdin. */
  payload(candidate: Candidate): Record<string, unknown>;
  /** Whether the host would send the hook this call. */
  routes(candidate: Candidate): boolean;
  /** Ordinary calls of the same family. */
  controls(family: string): Candidate[];
  /** Another call of the same family, whether or not it is routed. */
  variant(candidate: Candidate, sample: Sample): Candidate;
  /** An ordinary call that the host doesn't route to this hook. */
  unrouted(family: string): Candidate | undefined;
}

const MAX_TARGETS = 6;

export function planCalls(brief: Brief, session: Session): Plan {
  const { host, hook } = brief;
  const targets = targetsOf(brief).sort((a, b) => b.weight - a.weight);
  const reaches = ({ call }: Candidate) => host.reachesHooks(call, session);
  const isRouted = (candidate: Candidate) => reaches(candidate) && host.routes(hook, candidate.call, session);
  const ordinary = (target: Target) => [target.marker, ...target.controls].map((sample) => target.candidate(sample));
  const takesTool = (target: Target) =>
    host.routes({ ...hook, condition: undefined }, target.candidate(target.marker).call, session);
  const canariesOf = (chosen: readonly Target[], keep: (candidate: Candidate) => boolean) =>
    withAbsolutePaths(
      interleave(
        ...chosen.map((target, index) => ({
          items: target.canaries().filter(keep),
          first: index * 0.7,
          step: stepFor(target, chosen),
        })),
      ),
      chosen,
      brief,
    );

  const isKept = ({ kind }: Target, index: number) =>
    index < MAX_TARGETS || kind === "shell" || kind === "write" || hook.condition;
  const matched = oneOfEachKind(targets.filter(takesTool)).filter(isKept);
  const routed = matched.flatMap(ordinary).some(isRouted) || canariesOf(matched, isRouted).length > 0;
  const chosen = routed ? matched : meantTargets(targets, brief);
  const keep = routed ? isRouted : reaches;
  const inFamily = (family: string) => targets.filter((target) => target.family === family);
  const payload = ({ call }: Candidate) => host.payload(hook, call, session);
  const markers = chosen.map((target) => target.candidate(target.marker)).filter(keep);
  let canaries: Candidate[] | undefined;

  return {
    routed,
    marker: markers[0],
    markers,
    isMarker: ({ label }) => markers.some((marker) => marker.label === label),
    // There may be hundreds, and an observer needs none.
    get canaries() {
      canaries ??= distinct(canariesOf(chosen, keep), (one) => JSON.stringify(payload(one)));
      return canaries;
    },
    payload,
    routes: isRouted,
    controls: (family) =>
      inFamily(family)
        .flatMap((target) => target.controls.map((sample) => target.candidate(sample)))
        .filter(keep),
    variant: (candidate, sample) => inFamily(candidate.family)[0]?.candidate(sample) ?? candidate,
    unrouted: (family) =>
      [...inFamily(family), ...targets]
        .flatMap((target) => target.controls.map((sample) => target.candidate(sample)))
        .find((candidate) => reaches(candidate) && !isRouted(candidate)),
  };
}

/** Every target of the hook's event, whether or not its matcher takes it. */
function targetsOf(brief: Brief): Target[] {
  if (!brief.rules.hasTool) return [eventTarget(brief)];
  const mcp = mcpTarget(brief);
  return [...brief.host.tools.map((tool) => toolTarget(brief, tool)), ...(mcp ? [mcp] : [])];
}

/** For a hook that the host sends nothing: the tools of the matcher that was meant, or else those that its source points to. */
function meantTargets(targets: readonly Target[], { host, rules, meantMatcher }: Brief): Target[] {
  const matcher = meantMatcher === undefined ? undefined : host.readMatcher(rules.name, meantMatcher);
  const meant = targets.filter(({ family }) => matcher?.test(family));
  return (meant.length > 0 ? meant : targets).slice(0, 2);
}

/** A second shell or edit tool gets the same input as the first, so it would only use up launches. */
function oneOfEachKind(targets: readonly Target[]): Target[] {
  return distinct(targets, ({ kind, family }) => (kind === "shell" || kind === "edit" ? kind : family));
}

/** Targets that the source points to less, and edits beside writes, get fewer turns. */
function stepFor(target: Target, all: readonly Target[]): number {
  const repeatsWrite = target.kind === "edit" && all.some((other) => other.kind === "write");
  return (repeatsWrite ? 4 : 1) * (1 + 3 * Math.floor((all[0]?.weight ?? 0) - target.weight + 0.5));
}

/** Where the host passes a path on as the model wrote it, a gate may know only one of its two forms. */
function withAbsolutePaths(
  candidates: readonly Candidate[],
  targets: readonly Target[],
  { startDir }: Brief,
): Candidate[] {
  const absolute = candidates
    .filter(({ kind }) => kind && FILE_KINDS.includes(kind))
    .slice(0, 12)
    .flatMap(({ family, sample }) => {
      const target = targets.find((one) => one.family === family);
      return target?.candidate({ ...sample, subject: resolve(startDir, sample.subject) }) ?? [];
    });
  return interleave({ items: candidates, first: 0, step: 1 }, { items: absolute, first: 3.5, step: 3 });
}
