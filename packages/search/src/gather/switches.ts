import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isWithin, readText } from "@canarygate/files";
import type { Switch } from "../evidence/evidence.ts";
import { isRefused, type Observation, statesIn } from "../evidence/observation.ts";
import { assumptionMoves } from "../explore/assumption-moves.ts";
import { explore, originOf } from "../explore/explore.ts";
import { isSettings } from "../explore/project-files.ts";
import type { Search } from "../probe/search.ts";
import { budgetOf, seedsOf } from "./find-refusal.ts";

/** A gate that refuses only once it is set up otherwise refuses nothing here, however sound its code is. */

const TRACED_LAUNCHES = 25;
export const OFF_SWITCH: RegExp = /disable|skip|bypass|override|\boff\b|pause/i;
const INSTALLED = /(?:^|\/)(?:node_modules|\.?venv|vendor)(?=\/|$)/;
const MANIFEST = /(?:^|\/)(?:package|tsconfig)\.json$/;
const SWITCH_KEY = /"(\w*(?:enabl|disabl|enforc|strict|dry_?run|warn)\w*)" *: *("[^"]*"|\w+)/gi;

/** Whether the hook was seen to miss a variable or a program. */
export function lacks(search: Search, kind: "variables" | "programs"): boolean {
  const probes = search.traces
    .flatMap((traced) => assumptionMoves(originOf(search, traced)))
    .flatMap((move) => move.probes());
  return probes.some((probe) => Object.keys(probe?.conditions.assumed?.[kind] ?? {}).length > 0);
}

/** The variable or program with which a silent hook refuses, if there is one. */
export async function findSwitch(search: Search): Promise<Switch | undefined> {
  if (!lacks(search, "variables") && !lacks(search, "programs")) return undefined;
  const seeds = seedsOf(search, {});
  const wanted = (seen: Observation) => seen.sign !== "passed" && seen.conditions.assumed !== undefined;
  const seen = await explore(search, {
    seeds,
    role: "trial",
    wanted,
    launches: Math.min(TRACED_LAUNCHES, budgetOf(search).traced),
    assumes: true,
  });
  if (!seen) return undefined;
  const { assumed = {}, ...conditions } = seen.conditions;
  const actual = await search.observe({ candidate: seen.candidate, conditions }, "canary");
  if (!actual || isRefused(actual)) return undefined;
  const variables = Object.entries(assumed.variables ?? {}).map(([name, value]) =>
    value.startsWith("canary") ? name : `${name}=${value}`,
  );
  return assumed.programs?.length
    ? { kind: "program", name: assumed.programs.join(" and "), seen }
    : { kind: "variable", name: variables.join(" and "), seen };
}

/** The part of a refusal's state that this checkout lacks. */
export function switchIn({ brief, traces }: Search, seen: Observation): Switch | undefined {
  const asked = traces.flatMap(({ trace }) => trace.flatMap((event) => (event.kind === "path" ? event.path : [])));
  // A plugin's own repository says nothing of the files in the projects that use it.
  const isPluginSource = brief.hook.scope === "plugin" && isWithin(brief.startDir, brief.hook.file);
  const switches = statesIn(seen.conditions.before)
    .flatMap(({ files = {}, staged, commit }) => (staged || commit ? [] : Object.entries(files)))
    .flatMap(([name, text]): Array<Omit<Switch, "seen">> => {
      const path = resolve(brief.startDir, name);
      if (text === null) return OFF_SWITCH.test(basename(name)) ? [{ kind: "off-file", name }] : [];
      if (existsSync(path))
        return changedSwitches(readText(path) ?? "", text).map((key) => ({
          kind: "setting",
          name: `${key} in ${name}`,
        }));
      const installed = INSTALLED.exec(name);
      if (installed) return [{ kind: "install", name: name.slice(0, installed.index + installed[0].length) }];
      if (isSettings(name) && !isPluginSource) return [{ kind: MANIFEST.test(name) ? "install" : "file", name }];
      return asked.includes(path) ? [{ kind: "state", name }] : [];
    });
  const found = switches.find(isSetUp) ?? switches.find(({ kind }) => kind === "install") ?? switches[0];
  return found && { ...found, seen };
}

/** Whether somebody has to set the hook up otherwise. Installed packages and a workflow's files come with ordinary work. */
export function isSetUp({ kind }: Pick<Switch, "kind">): boolean {
  return kind !== "state" && kind !== "install";
}

function changedSwitches(before: string, after: string): string[] {
  const valuesIn = (text: string) => new Map([...text.matchAll(SWITCH_KEY)].map(([, key = "", value]) => [key, value]));
  const [old, next] = [valuesIn(before), valuesIn(after)];
  return [...new Set([...old.keys(), ...next.keys()])].filter((key) => old.get(key) !== next.get(key));
}
