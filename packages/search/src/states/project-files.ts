import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Brief, type Folders, matches } from "@canarygate/canaries";
import type { DeclaredState } from "@canarygate/config";
import { isWithin, pathFrom, readText } from "@canarygate/files";
import { type Probe, statesIn, withStates } from "@canarygate/launch";

/** The files around a hook, as a probe's state leaves them. Paths are absolute. */

const MAX_STATE_BYTES = 100_000;
const MAX_LISTED = 50;
const SCRIPT = /\.(?:[cm]?[jt]s|py|sh|bash|rb)$/;
/** What a script makes of a field that the event lacks. No real file has it in its name. */
const NO_VALUE = /(?<![a-zA-Z])(?:null|undefined|None)(?![a-zA-Z])/;
const LOG = /[./]logs?(?:\/|$)|\.lock$/;
/** A state's text goes into the report, so these are never edited into one. */
const PRIVATE = /\.env\b|settings\.local|secret|credential|token|\.pem$|\.key$/i;
const SETTINGS =
  /rule|pattern|conf(?!irm|lict)|polic|setting|package|plugin\.json|extension\.json|credential|deny|denied|blocked|allowed|banned|forbid|protected|(?:allow|block|black|white)-?list/i;

export const isScript = (path: string): boolean => SCRIPT.test(path);
/** Whether a file's name or folder says that it sets a hook up, and so records no state of the work. */
export const isSettings = (path: string): boolean =>
  SETTINGS.test(basename(path)) || basename(dirname(path)) === "config";

/** Whether a state may make, change or remove this path. The hook's own entry and code are no state. */
export function canBeState(path: string, { startDir, projectRoot, home, reading, hook }: Brief): boolean {
  if (path === hook.file || NO_VALUE.test(pathFrom(startDir, path))) return false;
  if (reading.sources.some(({ file, language }) => file && language !== "data" && isWithin(path, file))) return false;
  const isAbove = isWithin(dirname(path), startDir) && ![startDir, home, "/tmp"].includes(dirname(path));
  const isOurs = [startDir, projectRoot, home, "/tmp"].some((folder) => path !== folder && isWithin(folder, path));
  return isOurs && !isAbove && !isWithin(path, startDir) && !LOG.test(path) && basename(path) !== ".git";
}

/** The name under which a state lists a path. */
export function nameOf(path: string, { startDir }: Folders): string {
  return isWithin(startDir, path) ? path.slice(startDir.length + 1) : path;
}

/** The text that the probe's state gives a path. Null where it removes it, and undefined where it leaves it alone. */
export function madeText({ conditions }: Probe, path: string, folders: Folders): string | null | undefined {
  const name = nameOf(path, folders);
  return statesIn(conditions.before).findLast(({ files }) => files && name in files)?.files?.[name];
}

export function kindOf(probe: Probe, path: string, brief: Brief): "file" | "folder" | "missing" {
  const made = madeText(probe, path, brief);
  if (made !== undefined) return made === null ? "missing" : "file";
  const names = [...statesIn(probe.conditions.before), probe.candidate].flatMap(({ files = {} }) => Object.keys(files));
  const inside = names.map((name) => resolve(brief.startDir, name)).find((other) => isWithin(path, other));
  if (inside) return inside === path ? "file" : "folder";
  // A workspace has a /tmp of its own, which starts empty.
  const isOwn = [brief.startDir, brief.projectRoot, brief.home].some((own) => isWithin(own, path));
  if (isWithin("/tmp", path) && !isOwn) return "missing";
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return "missing";
  }
}

/** The entries of one of the project's folders, or those of them that a glob takes. None if they are many. */
export function filesListed(glob: string, { startDir }: Folders): string[] {
  const folder = glob.replace(/\/[^/]*\*.*/, "");
  if (folder === startDir || !isWithin(startDir, folder)) return [];
  const isTaken = (path: string) => folder === glob || matches({ relation: "glob", pattern: glob, tool: "" }, path);
  try {
    const paths = readdirSync(folder).map((name) => join(folder, name));
    return paths.length > MAX_LISTED ? [] : paths.filter(isTaken);
  } catch {
    return [];
  }
}

/** The text of a file that a state may edit: its own, or a small one of the project. */
export function editableText(probe: Probe, path: string, folders: Folders): string | undefined {
  const made = madeText(probe, path, folders);
  if (made !== undefined) return made ?? undefined;
  return isWithin(folders.startDir, path) && !PRIVATE.test(basename(path))
    ? readText(path, MAX_STATE_BYTES)
    : undefined;
}

export function withFile(probe: Probe, path: string, text: string | null, folders: Folders): Probe {
  const name = nameOf(path, folders);
  // A file that was made where this one's folder belongs gives way to it.
  const states = statesIn(probe.conditions.before).map(({ files, ...state }): DeclaredState => {
    const kept = Object.entries(files ?? {}).filter(([other]) => !name.startsWith(`${other}/`));
    return files ? { ...state, files: Object.fromEntries(kept) } : state;
  });
  const index = states.findLastIndex(({ files }) => files && name in files);
  const holder = states[index];
  const changed = { ...holder, files: { ...holder?.files, [name]: text } };
  const all = holder ? states.with(index, changed) : [...states, changed];
  return withStates(probe, all);
}
