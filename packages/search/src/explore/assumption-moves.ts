import { findProgram, searchPath } from "@canarygate/files";
import { type Assumptions, type Probe, statesIn } from "@canarygate/launch";
import { INTERPRETERS } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";
import { kindOf } from "../states/project-files.ts";
import { type Move, placeholder } from "./move.ts";
import type { Origin } from "./origin.ts";
import { untracedPrograms } from "./unseen.ts";

/** A variable that names a place or switches something off can't make a hook refuse. */
const NO_SWITCH =
  /_(?:DIR|PATH|FILE|ROOT|HOME|URL)$|SKIP|DISABLE|BYPASS|ALLOW|DEBUG|VERBOSE|COLOR|^(?:NODE|PYTHON|XDG)|_OFF$/i;

type Launch = Pick<Origin, "search" | "traced" | "probe">;

function assuming(probe: Probe, more: Assumptions): Probe {
  const { variables, programs = [] } = probe.conditions.assumed ?? {};
  const assumed = {
    ...probe.conditions.assumed,
    ...more,
    variables: { ...variables, ...more.variables },
    programs: [...programs, ...(more.programs ?? [])],
  };
  return { candidate: probe.candidate, conditions: { ...probe.conditions, assumed } };
}

/** Sets each variable that the hook missed, and has each program that it lacks, or that can't be traced, object. */
export function assumptionMoves(origin: Launch): Move[] {
  const { search, traced, probe } = origin;
  const { reading, hook } = search.brief;
  const { assumed } = probe.conditions;
  const move = (key: string, more: Assumptions): Move => ({
    key,
    site: key,
    cost: -2,
    probes: () => [assuming(probe, more)],
  });
  const asked = traced.trace.flatMap((event) => (event.kind === "variable" ? event.name : []));
  const isOwn = (name: string) => reading.sources.some(({ text }) => text.includes(name));
  const isSet = (name: string) =>
    name in search.runner.harness.site.env || name in hook.env || name in (assumed?.variables ?? {});
  const variables = onlyRelays(reading) ? [] : [...new Set([...reading.variables, ...asked.filter(isOwn)])];
  const programs = programsAsked(origin).filter((program) => !assumed?.programs?.includes(program));
  return [
    ...variables
      .filter((name) => !isSet(name) && !NO_SWITCH.test(name))
      .map((name) => move(`$${name}`, { variables: { [name]: placeholder(name) } })),
    ...programs.map((program) =>
      move(program, { programs: [program], answer: onlyRelays(reading) ? "refuse" : undefined }),
    ),
  ];
}

/** It has no refusal of its own, so it can refuse only by passing on another program's. */
export function onlyRelays({ intent, refusals }: Reading): boolean {
  return intent === "opaque" && refusals.every(({ kind }) => kind === "exit-failure");
}

function programsAsked({ search, traced, probe }: Launch): string[] {
  const { reading } = search.brief;
  const isMissing = (name: string) => !findProgram(name, searchPath(search.runner.harness.site.env));
  const names = traced.trace.flatMap((event) => {
    if (event.kind === "lookup") return isMissing(event.program) ? event.program : [];
    if (event.kind === "path")
      return /\/bin\/(?!activate)/.test(event.path) && kindOf(probe, event.path, search.brief) === "missing"
        ? event.path
        : [];
    return [];
  });
  const started = traced.trace.flatMap((event) => (event.kind === "command" ? event.words.slice(0, 1) : []));
  const others = onlyRelays(reading)
    ? untracedPrograms(traced).filter((name) => !INTERPRETERS.includes(name))
    : started.filter((name) => reading.missingPrograms.includes(name));
  // A program that a made-up file names is none of the hook's.
  const made = statesIn(probe.conditions.before).flatMap(({ files = {} }) => Object.values(files));
  const isMadeUp = (name: string) => made.some((text) => text?.includes(name));
  return [...new Set([...names, ...others])].filter((name) => /^[\w./@+ -]+$/.test(name) && !isMadeUp(name));
}
