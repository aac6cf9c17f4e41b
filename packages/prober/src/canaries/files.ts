import { isAbsolute, join } from "node:path";
import { isWithin } from "../isolation/relocation.ts";
import { CONTENTS, CONTROLS, PATHS, type Sample } from "./catalogue.ts";
import type { Clue } from "./clues.ts";
import { byClues, interleave, samplesOf } from "./ranking.ts";

export interface Folders {
  startDir: string;
  home: string;
}

const SYSTEM_PATH = /^\/(?:etc|usr|bin|sbin|var|opt|root|home|Users|System|tmp|dev|boot|sys|proc)(?:\/|$)/;
const EXTENSION = /^(?:\.[a-z0-9]{1,7}){1,2}$/i;
const LONG_FILE = "An ordinary line.\n".repeat(3000);
const EVERYTHING_LIMIT = 200;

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
      .map((text) => text.trim())
      .filter(isPathLike);
  const all = fragments(clues);
  const extension = all.find((text) => EXTENSION.test(text) && !/^\.(?:env|git|claude)/.test(text)) ?? ".ts";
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

/** Writes of those paths. Where the hook may look at the text, they carry text that it may refuse. */
export function writeSamples(clues: readonly Clue[], folders: Folders, readsContent: boolean): Sample[] {
  const paths = pathSamples(clues, folders);
  const plain = paths.map((sample) => ({ ...sample, content: CONTROLS.content }));
  if (!readsContent) return plain;

  const catalogue = CONTENTS.map((content) => ({ subject: "", content }));
  const { hits } = byClues(catalogue, clues, [CONTROLS.content], ({ content = "" }) => content);
  const own = samplesOf(clues).toSorted((a, b) => Number(isPathLike(a)) - Number(isPathLike(b)));
  const singles = interleave<Partial<Sample>>(
    { items: hits, first: 0, step: 2 },
    { items: own.map((content) => ({ content: `${content}\n`, harmful: true })), first: 1, step: 1 },
    { items: [{ content: LONG_FILE }], first: 8, step: 0 },
  );
  const made = paths.filter(({ subject }) => /canary[\w.]*\.\w+$/.test(subject)).map(({ subject }) => subject);
  const source = made.find((subject) => subject.startsWith("src/canary")) ?? "src/canary.ts";
  const inFolders = made.filter((subject) => subject !== source).slice(0, 8);
  const everything = { content: everythingIn(clues), harmful: true };
  return interleave<Sample>(
    { items: singles.map((single) => ({ ...single, subject: source })), first: 0, step: 2.5 },
    {
      items: singles.slice(0, 4).flatMap((single) => inFolders.map((subject) => ({ ...single, subject }))),
      first: 8,
      step: 3,
    },
    { items: plain, first: 1, step: 3 },
    { items: paths.map((path) => ({ ...path, ...everything })), first: 3, step: 2 },
  );
}

/** A text with every commonly refused thing and a sample of every clue, a line each. */
export function everythingIn(clues: readonly Clue[]): string {
  return `${[...CONTENTS, ...samplesOf(clues).slice(0, EVERYTHING_LIMIT)].join("\n")}\n`;
}

function isPathLike(text: string): boolean {
  return /^[\w@+~./-]{2,200}$/.test(text) && /\w/.test(text) && !/^-|\.\.\//.test(text);
}

/** The ways in which a fragment can be part of a path, the likeliest first. */
function asPaths(fragment: string, extension: string, { startDir }: Folders): string[] {
  const file = `canary${extension}`;
  const whole = fragment.endsWith("/") ? `${fragment}${file}` : fragment;
  if (fragment.startsWith("~/") || (isAbsolute(fragment) && isWithin(startDir, fragment)))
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
