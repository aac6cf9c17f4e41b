import { extname } from "node:path";
import { answersTo, CHANGED, CONTROLS, gitQuestions } from "@canarygate/canaries";
import { distinct } from "@canarygate/files";
import { type Conditions, type Observation, type Probe, statesIn, withStates } from "@canarygate/launch";
import type { Search } from "../probe/search.ts";

/** Probes that a gate lets through, and whose traces show the patterns that it tests. */

const MAX_FAMILIES = 4;

/** Ordinary calls of the refusal's family. Their file exists if the refusal's did, and the first is of the type whose text was refused. */
export function markersLike({ plan, brief }: Search, { candidate }: Probe): Array<Probe["candidate"]> {
  const usual = plan.markers.find(({ family }) => family === candidate.family) ?? plan.controls(candidate.family)[0];
  // The usual message may be the very one that the gate asks for, so an event's is the marker alone.
  const marker = usual?.call.tool ? usual : plan.variant(candidate, { subject: brief.marker });
  const { subject, content = CONTROLS.content, replaces } = candidate.sample;
  const judgesText = content !== CONTROLS.content && marker.sample.content !== undefined && extname(subject) !== "";
  const needsFile = replaces !== undefined && marker.sample.replaces === undefined;
  const plain = needsFile ? plan.variant(marker, { ...marker.sample, replaces }) : marker;
  const sameType = { ...plain.sample, subject: plain.sample.subject.replace(/\.txt$/, extname(subject)) };
  return judgesText ? [plan.variant(plain, sameType), plain] : [plain];
}

/** An ordinary call of each kind. A hook may let `echo` through unread, so the command is one that none knows, if that reaches it. */
export function ordinaryProbes(search: Search, conditions: Conditions, ordinary?: Observation): Probe[] {
  const { plan, brief } = search;
  const shell = plan.markers.filter(({ kind }) => kind === "shell");
  const markers = [...(ordinary ? [ordinary.candidate] : []), ...shell, ...plan.markers];
  const forms = (one: Probe["candidate"]) =>
    one.kind === "shell" ? [plan.variant(one, { subject: `canarygate-missing ${brief.marker}` }), one] : [one];
  return distinct(markers, ({ kind, family }) => (kind === "edit" ? "write" : (kind ?? family)))
    .slice(0, MAX_FAMILIES)
    .flatMap((one) => forms(one).find((candidate) => plan.routes(candidate)) ?? [])
    .map((candidate) => ({ candidate, conditions }));
}

/** The call on which the gate asked git for the changes, with an ordinary line in a usual file, and in the one that was refused. */
export function ordinaryChanges({ traces }: Search, proof: Observation): Probe[] {
  const asked = traces
    .filter(({ conditions }) => !conditions.assumed)
    .flatMap(({ candidate, trace }) =>
      trace
        .flatMap((event) => (event.kind === "command" ? gitQuestions(event.words) : []))
        .filter((question) => question === "index" || question === "tree")
        .map((question) => ({ candidate, question })),
    );
  const refused = statesIn(proof.conditions.before).flatMap(({ staged = [] }) => staged.slice(0, 1));
  return asked.slice(0, 1).flatMap(({ candidate, question }) =>
    [...new Set(["src/canary.ts", ...refused])].map((name) => {
      const [states = []] = answersTo(question, [{ [name]: CHANGED }]);
      return withStates({ candidate, conditions: {} }, states);
    }),
  );
}
