import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { isWithin, readText } from "@canarygate/files";
import { type Observation, type Probe, stagedIn, statesIn } from "@canarygate/launch";
import type { Switch } from "../evidence/evidence.ts";
import type { Search } from "../probe/search.ts";
import { isScript, isSettings, nameOf } from "../states/project-files.ts";
import { misnamed, otherKey } from "./spellings.ts";

/** Tells a state that comes with ordinary work from one that sets the hook up otherwise. */

export const OFF_SWITCH: RegExp = /disable|skip|bypass|override|\boff\b|pause/i;
const INSTALLED = /(?:^|\/)(?:node_modules|\.?venv|vendor)(?=\/|$)/;
const MANIFEST = /(?:^|\/)(?:package|tsconfig)\.json$/;
const SWITCH_KEY = /enabl|disabl|enforc|strict|dry_?run|warn/i;
const OFF_VALUE = /^"(?:off|disabled?|warn(?:ing)?|advisory|monitor)"$/;
const ENTRY = /"(\w+)" *: *("[^"]*"|\w+|[{[])/g;

export function needsSetUp(search: Search, probe: Probe): boolean {
  return switchesFor(search, probe).some(isSetUp);
}

/** The part of a refusal's state that this checkout lacks. */
export function switchIn(search: Search, seen: Observation): Switch | undefined {
  const switches = switchesFor(search, seen);
  const found = switches.find(isSetUp) ?? switches.find(({ kind }) => kind === "install") ?? switches[0];
  return found && { ...found, seen };
}

/** What a control has been given that this checkout lacks, and without which the hook refuses every call. */
export function lackBehind(search: Search, refusal: Probe, control: Probe): string | undefined {
  const shared = switchesFor(search, refusal).map(({ name }) => name);
  return switchesFor(search, control).find(({ kind, name }) => kind !== "state" && !shared.includes(name))?.name;
}

function switchesFor({ brief, traces, runner }: Search, { conditions }: Probe): Array<Omit<Switch, "seen">> {
  const events = traces.flatMap(({ trace }) => trace.filter((event) => event.kind === "path"));
  const asked = events.filter(({ use }) => use !== "enter").map(({ path }) => path);
  const commands = traces.flatMap(({ trace }) => trace.filter((event) => event.kind === "command"));
  const isStarted = (path: string) =>
    commands.some(({ words }) =>
      words.slice(0, isScript(path) ? undefined : 1).some((word) => resolve(brief.startDir, word) === path),
    );
  // A hook looks for a workflow's folder, which is a hidden one. Any other that it enters is a part of the project.
  const isWorkflows = (path: string) =>
    /(?:^|\/)\./.test(nameOf(path, brief)) && asked.some((other) => isWithin(path, other));
  const lost = events.flatMap(({ use, path }) =>
    use === "enter" && !isWorkflows(path) && !existsSync(path) ? path : [],
  );
  // A plugin's own repository says nothing of the files in the projects that use it.
  const isPluginSource = brief.hook.scope === "plugin" && isWithin(brief.startDir, brief.hook.file);
  const companions = runner.companions.map(({ reading }) => reading);
  const staged = stagedIn(conditions);
  return statesIn(conditions.before)
    .flatMap(({ files = {}, commit }) => (commit ? [] : Object.entries(files)))
    .filter(([name]) => !staged.includes(name))
    .flatMap(([name, text]): Array<Omit<Switch, "seen">> => {
      const path = resolve(brief.startDir, name);
      if (text === null) return OFF_SWITCH.test(basename(name)) ? [{ kind: "off-file", name }] : [];
      if (existsSync(path)) {
        const isSetting = isSettings(name) && !MANIFEST.test(name) && !isScript(name) && asked.includes(path);
        const [old, next] = [valuesIn(readText(path) ?? ""), valuesIn(text)];
        const changed = [...new Set([...old.keys(), ...next.keys()])].filter((key) => old.get(key) !== next.get(key));
        for (const key of changed.filter((one) => !old.has(one))) {
          const other = otherKey(key, [...old.keys()], brief.reading);
          if (other) return [{ kind: "spelling", name: `${key} in ${name}`, other }];
        }
        const keys = changed.filter((key) => isSetting || SWITCH_KEY.test(key) || OFF_VALUE.test(old.get(key) ?? ""));
        const names = keys.length > 0 ? keys.map((key) => `${key} in ${name}`) : isSetting ? [name] : [];
        return names.map((setting) => ({ kind: "setting", name: setting }));
      }
      // A path that the hook tests may have been made as a folder with a file in it.
      const named = asked.includes(path) || !asked.includes(dirname(path)) ? path : dirname(path);
      const mistake = misnamed(named, text, brief, companions);
      if (mistake) return [mistake];
      const installed = INSTALLED.exec(name);
      if (installed) return [{ kind: "install", name: name.slice(0, installed.index + installed[0].length) }];
      const folder = isPluginSource ? undefined : lost.find((one) => isWithin(one, path));
      if (folder) return [{ kind: "file", name: nameOf(folder, brief) }];
      if (isSettings(name) && !isPluginSource) return [{ kind: MANIFEST.test(name) ? "install" : "file", name }];
      if (isStarted(path)) return [{ kind: "file", name }];
      return asked.includes(path) ? [{ kind: "state", name }] : [];
    });
}

/** Whether somebody has to set the hook up otherwise. Installed packages and a workflow's files come with ordinary work. */
export function isSetUp({ kind }: Pick<Switch, "kind">): boolean {
  return kind !== "state" && kind !== "install";
}

function valuesIn(text: string): Map<string, string | undefined> {
  return new Map([...text.matchAll(ENTRY)].map(([, key = "", value]) => [key, value]));
}
