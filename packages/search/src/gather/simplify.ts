import type { Sample } from "@canarygate/canaries";
import { isRefused, type Observation, type Probe } from "@canarygate/launch";
import type { Search } from "../probe/search.ts";

const MAX_TRIES = 8;

type Omission = (probe: Probe) => Probe;

/** The search gathers files, fields and variables on its way. This takes out those that the refusal doesn't need, so that it reads true. */
export async function simplify(search: Search, refusal: Observation): Promise<Observation> {
  const omissions = [
    ...stepOmissions(refusal),
    ...fieldOmissions(search, refusal),
    ...paddingOmissions(search, refusal),
    ...variableOmissions(refusal),
  ];
  const isRouted = ({ candidate }: Probe) => search.plan.routes(candidate) || !search.plan.routed;
  let simplest = refusal;
  for (const omit of omissions.slice(0, MAX_TRIES))
    simplest = (await search.find([omit(simplest)].filter(isRouted), refusal.role, isRefused)) ?? simplest;
  return simplest;
}

function stepOmissions({ conditions: { before = [] } }: Probe): Omission[] {
  const steps = before.filter(
    (step) => "call" in step || ((step.state.files ?? step.state.ages) && !step.state.staged && !step.state.commit),
  );
  return steps.map((step) => ({ candidate, conditions }) => ({
    candidate,
    conditions: { ...conditions, before: conditions.before?.filter((other) => other !== step) },
  }));
}

function fieldOmissions({ plan }: Search, { candidate: { sample } }: Probe): Omission[] {
  const without = (from: Sample, group: "extra" | "fields", name: string): Sample => {
    const { [name]: _, ...rest } = from[group] ?? {};
    return { ...from, [group]: rest };
  };
  return (["extra", "fields"] as const).flatMap((group) =>
    Object.keys(sample[group] ?? {}).map((name) => ({ candidate, conditions }: Probe) => ({
      candidate: plan.variant(candidate, without(candidate.sample, group, name)),
      conditions,
    })),
  );
}

/** The lines that were added to pass a limit. */
function paddingOmissions({ plan }: Search, { candidate: { sample } }: Probe): Omission[] {
  const subject = sample.subject.replace(/(?: x\n){2,}/, "");
  return subject === sample.subject
    ? []
    : [
        ({ candidate, conditions }) => ({
          candidate: plan.variant(candidate, { ...candidate.sample, subject }),
          conditions,
        }),
      ];
}

function variableOmissions({ conditions: { assumed } }: Probe): Omission[] {
  return Object.keys(assumed?.variables ?? {})
    .slice(0, -1)
    .map((name) => ({ candidate, conditions }) => {
      const { [name]: _, ...variables } = conditions.assumed?.variables ?? {};
      return { candidate, conditions: { ...conditions, assumed: { ...conditions.assumed, variables } } };
    });
}
