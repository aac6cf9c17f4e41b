import type { Branch, Condition, Moment, Site, Value } from "@canarygate/scripts";

/** The code on the way to a hook's refusals, by which a search tells progress from a detour. */
export interface Route<Place> {
  /** Where each branch that a refusal depends on begins. */
  entries: Place[];
  /** The tests that decide on those branches. */
  tests: Place[];
}

/** A refusal depends on the branches around it, and on those that chose the values which their conditions test. */
export function routeTo(refusals: readonly Moment[]): Route<Site> {
  const branches = new Set(refusals.map(({ branch }) => branch));
  const conditions = new Set<Condition>();
  const route: Route<Site> = { entries: [], tests: [] };

  const follow = (condition: Condition): void => {
    if (conditions.has(condition)) return;
    conditions.add(condition);
    if ("of" in condition) for (const inner of [condition.of].flat()) follow(inner);
    const { site, subject }: { site?: Site; subject?: Value } =
      condition.kind === "test" ? condition.test : condition.kind === "unknown" ? condition : {};
    if (site) route.tests.push(site);
    for (const branch of choosers(subject)) branches.add(branch);
  };
  for (const { parent, entry, test, condition } of branches) {
    if (parent) branches.add(parent);
    if (entry) route.entries.push(entry);
    if (test) route.tests.push(test);
    follow(condition);
  }
  return route;
}

/** Only a value with several possibilities was chosen. */
function choosers(value: Value = []): Branch[] {
  const atoms = value.flatMap((atom) => (atom.kind === "list" ? [atom, ...atom.items.flat()] : atom));
  return atoms.length > 1 ? atoms.flatMap((atom) => ("moment" in atom && atom.moment?.branch) || []) : [];
}
