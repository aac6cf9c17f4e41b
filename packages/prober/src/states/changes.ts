import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import type { DeclaredState } from "@canarygate/config";
import { CONTROLS, SECRETS } from "../canaries/catalogue.ts";
import { pathSamples } from "../canaries/files.ts";
import { samplesOf } from "../canaries/ranking.ts";
import type { Brief } from "../canaries/targets/target.ts";
import { everythingIn } from "../canaries/writes.ts";
import { mentions } from "../intent.ts";

export type Files = Record<string, string>;

/** A change to one of these often satisfies a gate that a change to source alone would trip. */
const COMPANION_FILE = /test|spec|^docs?\/|\.md$/i;
const MAX_CHANGED_FILES = 12;
const MAX_NAMED_FILES = 3;
const COUNTS = /wc -l|grep -c|--numstat|--shortstat|\blen\(|\.length\b/;
const WEIGHS = /wc -c|getsize|st_size|\.size\b|\bstat -|\bdu -|cat-file -s/;
const MANY_FILES = 60;
const LARGE_FILE_BYTES = 11_000_000;

/** New files for a gate to object to: one with a secret, then ever more of those that its strings suggest. */
export function changeSets(brief: Brief): Files[] {
  const { clues, reading } = brief;
  const guarded = newPaths(brief);
  const sources = guarded.filter(
    (path) => /\/canary\.(?!txt|json|env|lock)\w+$/.test(path) && !COMPANION_FILE.test(path),
  );
  const text = everythingIn(clues);
  return [
    filled([sources.find((path) => path.startsWith("src/")) ?? "src/canary.ts"], `${SECRETS.slice(0, 2).join("\n")}\n`),
    filled([...sources.slice(0, MAX_CHANGED_FILES), "src/canary.ts", "src/canary.py"], text),
    filled(guarded.slice(0, MAX_CHANGED_FILES), text),
    ...namedFiles(brief).map((path) => filled([path], text)),
    ...(mentions(reading, COUNTS) ? [manyFiles()] : []),
    ...(mentions(reading, WEIGHS) ? [largeFile()] : []),
  ];
}

function newPaths(brief: Brief): string[] {
  const isNew = (path: string) => isInTree(path) && !existsSync(resolve(brief.startDir, path));
  return separate(
    pathSamples(brief.clues, brief)
      .map(({ subject }) => subject)
      .filter(isNew),
  );
}

/** Files of the project that the hook tests for by name, and that are no part of it. */
function namedFiles({ clues, reading, startDir }: Brief): string[] {
  const isOwn = (path: string) => reading.sources.some(({ file }) => file === resolve(startDir, path));
  return samplesOf(clues.filter(({ tested }) => tested))
    .filter((path) => /^[\w/-]+\.\w+$/.test(path) && isInTree(path))
    .filter((path) => existsSync(resolve(startDir, path)) && !isOwn(path))
    .slice(0, MAX_NAMED_FILES);
}

function isInTree(path: string): boolean {
  return !isAbsolute(path) && !/^(?:\.git|node_modules)\b/.test(path);
}

/** Staged, changed again, and beside an untracked file: every way of asking git then shows a change. */
export function dirtyWith(files: Files): DeclaredState[] {
  const paths = Object.keys(files);
  return [
    { files: filled(paths, CONTROLS.content), staged: paths },
    { files: { ...files, "src/canary-new.txt": CONTROLS.content } },
  ];
}

/** Committed files that are then changed, and that are then deleted. */
export function trackedChanges(brief: Brief): DeclaredState[][] {
  const paths = newPaths(brief).slice(0, MAX_CHANGED_FILES);
  const committed = { files: filled(paths, CONTROLS.content), commit: true };
  return [everythingIn(brief.clues), null].map((text) => [committed, { files: filled(paths, text) }]);
}

function filled<Text>(paths: readonly string[], text: Text): Record<string, Text> {
  return Object.fromEntries(paths.map((path) => [path, text]));
}

/** Drops each path that would need an earlier one to be a folder, or that an earlier one needs as a folder. */
function separate(paths: readonly string[]): string[] {
  const kept: string[] = [];
  for (const path of paths.slice(0, 5 * MAX_CHANGED_FILES)) {
    if (!kept.some((other) => other === path || other.startsWith(`${path}/`) || path.startsWith(`${other}/`)))
      kept.push(path);
  }
  return kept;
}

function manyFiles(): Files {
  const paths = Array.from({ length: MANY_FILES }, (_, index) => `src/canary-${index}.ts`);
  return filled(paths, CONTROLS.content.repeat(20));
}

function largeFile(): Files {
  return { "src/canary.bin": CONTROLS.content.repeat(LARGE_FILE_BYTES / CONTROLS.content.length) };
}
