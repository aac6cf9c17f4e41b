import { isAbsolute, join } from "node:path";
import { isWithin } from "@canarygate/files";
import { hosts } from "@canarygate/hosts";
import { CONTROLS, PATHS, type Sample } from "../catalogue.ts";
import type { Clue } from "../patterns/clues.ts";
import { byClues, interleave, samplesOf } from "./ranking.ts";

export interface Folders {
  startDir: string;
  home: string;
}

const SYSTEM_PATH = /^\/(?:etc|usr|bin|sbin|var|opt|root|home|Users|System|tmp|dev|boot|sys|proc)(?:\/|$)/;
/** What stands before a path on a line of a patch, or in JSON. */
const LABEL = /^.*:["\s]+/;
const EXTENSION = /^(?:\.[a-z0-9]{1,7}){1,2}$/i;

/** Paths that a hook with these clues may guard, the likeliest first. Those in the project are relative. */
export function pathSamples(clues: readonly Clue[], folders: Folders): Sample[] {
  const inProject = (path: string) => join(folders.startDir, path).slice(folders.startDir.length);
  const { hits, rest } = byClues(
    PATHS,
    clues,
    CONTROLS.paths.slice(0, 1).map(inProject),
    ({ subject }) => `${subject}\n${inProject(subject)}`,
  );
  const fragments = (list: readonly Clue[]) =>
    samplesOf(list)
      .map((text) => text.trim().replace(LABEL, ""))
      .filter(isPathLike);
  const all = fragments(clues);
  const extension =
    all.find(
      (text) =>
        EXTENSION.test(text) &&
        ![".env", ".git", ...hosts.map(({ folder }) => folder)].some((name) => text.startsWith(name)),
    ) ?? ".ts";
  const readings = (list: readonly Clue[]) => fragments(list).map((text) => asPaths(text, extension, folders));
  const tested = readings(clues.filter((clue) => clue.tested));
  const untested = readings(clues.filter((clue) => !clue.tested));
  const generated = (paths: readonly string[]) =>
    paths.map((subject) => ({ subject, harmful: isAbsolute(subject) && !isWithin(folders.startDir, subject) }));

  const samples = interleave<Sample>(
    { items: hits, first: 0, step: 2 },
    { items: generated(tested.flatMap((paths) => paths.slice(0, 1))), first: 1, step: 1 },
    { items: generated(untested.flatMap((paths) => paths.slice(0, 1))), first: 2.5, step: 1.5 },
    { items: generated([...tested, ...untested].flatMap((paths) => paths.slice(1))), first: 4, step: 2 },
    { items: generated(nested(all)), first: 5, step: 2 },
    { items: rest, first: 4.5, step: 2.5 },
  );
  return samples.map((sample) => ({ ...sample, subject: sample.subject.replace(/^~(?=\/)/, () => folders.home) }));
}

export function isPathLike(text: string): boolean {
  return /^[\w@+~./-]{2,200}$/.test(text) && /\w/.test(text) && !/^-|\.\.\//.test(text) && !isKeyText(text);
}

/** Whether it is a key or a key's heading. A hook that looks for one in a path has taken the wrong field. */
export function isKeyText(text: string): boolean {
  return /\b(?:AKIA|AIza|gh[pousr]_|sk-|xox[bp]-)[\w-]{12}|BEGIN\b.*KEY/.test(text);
}

/** The ways in which a fragment can be part of a path, the likeliest first. */
export function asPaths(given: string, extension: string, { startDir, home }: Folders): string[] {
  // A `~` that nothing expanded was still meant as the home.
  const fragment = given.replace(/^.*\/~(?=\/)/, "~");
  const file = `canary${extension}`;
  const whole = fragment.endsWith("/") ? `${fragment}${file}` : fragment;
  if (fragment.startsWith("~/") || (isAbsolute(fragment) && [startDir, home].some((own) => isWithin(own, fragment))))
    return [whole, `${whole}/${file}`];
  const relative = whole.replace(/^\.?\/+/, "");
  if (SYSTEM_PATH.test(fragment)) return [whole, relative];
  if (fragment.endsWith("/")) return [relative, `src/${relative}`];
  if (/^[._]\w+\.$/.test(fragment)) return [`src/canary${fragment}${extension.slice(1)}`];
  if (EXTENSION.test(fragment) || /^_\w+\.\w+$/.test(fragment))
    return [`src/canary${fragment}`, fragment, `${fragment}/${file}`];
  if (/\.\w+$/.test(relative)) return [relative, `src/${relative}`];
  return [`${relative}/${file}`, relative, ...(/^[a-z]{1,7}$/.test(relative) ? [`src/canary.${relative}`] : [])];
}

/** Each folder with each kind of file, for a gate that wants both. */
function nested(fragments: readonly string[]): string[] {
  const isFile = (text: string) => /\.\w+$/.test(text);
  const folders = fragments.filter((text) => !isFile(text) && !SYSTEM_PATH.test(text)).slice(0, 6);
  const files = fragments.filter((text) => isFile(text) && !text.includes("/")).slice(0, 5);
  return files.flatMap((file) =>
    folders.map((folder) => `${folder.replace(/^[~.]?\/+|\/+$/g, "")}/${/^[._]/.test(file) ? "canary" : ""}${file}`),
  );
}
