import type { Reading, RefusalSite } from "../model/reading.ts";
import { announcements } from "./intent.ts";
import { collectLiterals } from "./literals.ts";
import { positionOf, type Subject } from "./subject.ts";

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** The facts as plain data. */
export function summarise({ hook, facts, refusals, intent }: Subject): Reading {
  const sites: RefusalSite[] = [
    ...refusals
      .filter(({ incidental }) => !incidental)
      .map(
        ({ exit, site }): RefusalSite => ({
          kind: !exit ? "json" : exit.code === 2 ? "exit-2" : "exit-failure",
          position: positionOf(hook, site),
        }),
      ),
    ...announcements(facts).map(({ site }): RefusalSite => ({ kind: "message", position: positionOf(hook, site) })),
  ];
  const missing = facts.starts.filter(({ how, state }) => how === "path" && state === "missing");
  const complete = facts.complete && !facts.runsUnknown;
  return {
    intent,
    sources: facts.sources,
    complete,
    refusals: distinct(sites),
    literals: collectLiterals(facts).map(({ site, ...literal }) => ({ ...literal, position: positionOf(hook, site) })),
    commands: distinct(facts.commands),
    missingPrograms: distinct(missing.map(({ word }) => word)),
    packages: [...facts.packages],
    watchedFiles: [...facts.watchedFiles],
    variables: [...facts.variables],
    fields: distinct(facts.fields.filter(({ feed }) => feed.kind === "stdin").map(({ path }) => path.join("."))),
    evaluates: facts.evaluates || !complete,
  };
}
