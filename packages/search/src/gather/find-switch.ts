import { isRefused, type Observation, type Probe } from "@canarygate/launch";
import type { Switch } from "../evidence/evidence.ts";
import { assumptionMoves } from "../explore/assumption-moves.ts";
import { explore } from "../explore/explore.ts";
import { lackBehind, needsSetUp } from "../explore/switches.ts";
import type { Search } from "../probe/search.ts";
import { budgetOf, seedsOf } from "./find-refusal.ts";
import { simplify } from "./simplify.ts";

/** A gate that refuses only once it is set up otherwise refuses nothing here, however sound its code is. */

const TRACED_LAUNCHES = 16;

/** Whether the hook was seen to miss a variable or a program. */
export function lacksAnything(search: Search): boolean {
  return search.traces.some((traced) => assumptionMoves({ search, traced, probe: traced }).length > 0);
}

/** The variable or program with which a silent hook refuses, if there is one. */
export async function findSwitch(search: Search): Promise<Switch | undefined> {
  if (!lacksAnything(search)) return undefined;
  const seeds = seedsOf(search, {});
  const wanted = (seen: Observation) => seen.sign !== "passed" && seen.conditions.assumed !== undefined;
  const found = await explore(search, {
    seeds,
    role: "trial",
    wanted,
    launches: Math.min(TRACED_LAUNCHES, budgetOf(search).traced),
    assumes: true,
  });
  if (!found) return undefined;
  const seen = await simplify(search, found);
  const { assumed = {}, ...conditions } = seen.conditions;
  const actual = await search.observe({ candidate: seen.candidate, conditions }, "canary");
  if (!actual || isRefused(actual)) return undefined;
  const variables = Object.entries(assumed.variables ?? {}).map(([name, value]) =>
    value.startsWith("canary") ? name : `${name}=${value}`,
  );
  return assumed.programs?.length
    ? { kind: "program", name: assumed.programs.join(" with "), seen }
    : { kind: "variable", name: variables.join(" with "), seen };
}

/** A gate that has one refusal behind a setting may have another that needs none. */
export function findWithoutSetUp(search: Search): Promise<Observation | undefined> {
  const allows = (probe: Probe) => !needsSetUp(search, probe);
  const goal = { role: "canary", wanted: isRefused, launches: TRACED_LAUNCHES, allows } as const;
  return explore(search, { ...goal, seeds: seedsOf(search, {}) });
}

/** A hook that refuses every call until the project's packages are installed may go on to judge calls once they are. */
export function findRefusalBeside(search: Search, { candidate, conditions }: Probe): Promise<Observation | undefined> {
  const allows = (probe: Probe) => !needsSetUp(search, probe) && !lackBehind(search, probe, { candidate, conditions });
  const goal = { role: "canary", wanted: isRefused, launches: TRACED_LAUNCHES, allows } as const;
  return explore(search, { ...goal, seeds: [{ candidate, conditions }, ...seedsOf(search, conditions)] });
}
