import { existsSync } from "node:fs";
import { basename, isAbsolute, resolve } from "node:path";
import type { DeclaredState } from "@canarygate/config";
import type { Reading } from "@canarygate/scanner";
import { CONTROLS, SECRETS } from "../canaries/catalogue.ts";
import type { Clue } from "../canaries/clues.ts";
import { everythingIn, type Folders, pathSamples } from "../canaries/files.ts";
import { samplesOf } from "../canaries/ranking.ts";
import { mentions, readsTranscript } from "../intent.ts";
import { watchedFileStates } from "./watched-files.ts";

/** Changes of state to make, in order. */
export type Situation = DeclaredState[];
type Files = Record<string, string>;

export interface Situations {
  /** Those in which the gate may refuse what it now allows, the simplest first. */
  adverse: Situation[];
  /** Those in which it may allow what it now refuses. */
  benign: Situation[];
}

const READS = {
  branch: /show-current|abbrev-ref|symbolic-ref|\.git\/HEAD|\$\(git branch\b|status\W+-sb/,
  index: /--cached|--staged/,
  tree: /\bgit\b[^\n]{0,80}\b(?:status|diff(?!\W+(?:cached|staged))|ls-files)\b|--porcelain|\bfind\b[^\n]*-(?:newer|mmin)/,
  history: /HEAD[~^]|\.\.HEAD|\bgit\W{1,4}(?:log|show|diff-tree)\b/,
};
const PROTECTED_BRANCH = /^(?:main|master|develop|dev|trunk|production|prod|staging|release\S*)$/;
/** With such a file, any gate lets everything through, which says nothing about how it judges. */
const OFF_SWITCH = /disable|skip|bypass|override|\boff\b|pause/i;
/** A change to one of these often satisfies a gate that a change to source alone would trip. */
const COMPANION_FILE = /test|spec|^docs?\/|\.md$/i;
const MAX_CHANGED_FILES = 12;

/** The states that a hook's source suggests it depends on. `callsChecks` is whether it was seen to run one. */
export function suggestStates(
  reading: Reading,
  clues: readonly Clue[],
  folders: Folders,
  callsChecks: boolean,
): Situations {
  const when = <Item>(sign: RegExp, items: () => Item[]) => (mentions(reading, sign) ? items() : []);
  const words = samplesOf(clues).map((word) => word.trim());
  const changes = () => changeSets(clues, folders);
  const failing: DeclaredState = { checks: "fail" };
  const protectedBranches = when(READS.branch, () =>
    onBranches([...words.filter((word) => PROTECTED_BRANCH.test(word)), "main"]),
  );
  const workBranches = when(READS.branch, () =>
    onBranches([
      "feature/canary",
      ...words.filter((word) => /^\w+\/[\w-]*$/.test(word)).map((word) => word.replace(/\/$/, "/canary")),
    ]),
  );
  const staged = when(READS.index, () => changes().map((files) => [{ files, staged: Object.keys(files) }]));
  const dirty = when(READS.tree, () => changes().map(dirtyWith));
  const committed = when(READS.history, () => changes().map((files) => [{ files, commit: true }]));
  const edited = readsTranscript(reading)
    ? changes()
        .slice(0, 1)
        .map((files) => [{ files }])
    : [];
  const watched = watchedFileStates(reading, words, folders);

  const changed = dirty[1] ?? staged[1] ?? committed[1] ?? edited[0] ?? [];
  const worst = [...protectedBranches.slice(0, 1), ...changed, failing];
  const unlocked = watched.filter(
    ({ files = {} }) => !Object.keys(files).some((path) => OFF_SWITCH.test(basename(path))),
  );
  const clean = staged.length + dirty.length > 0 ? [{ commit: true }] : [];
  const benign = [...workBranches, ...clean, ...unlocked];
  const alone = (states: readonly DeclaredState[]) => states.map((state) => [state]);
  return {
    adverse: [
      ...alone([...(callsChecks ? [failing] : []), ...protectedBranches]),
      ...[...staged, ...dirty, ...committed, ...edited],
      ...alone(watched),
      ...(worst.length > 1 ? [worst] : []),
      ...watched.slice(0, 4).map((state) => [...worst, state]),
    ],
    benign: [...alone(benign), ...(benign.length > 1 ? [[...workBranches.slice(0, 1), ...unlocked, ...clean]] : [])],
  };
}

function onBranches(names: readonly string[]): DeclaredState[] {
  return [...new Set(names)].slice(0, 3).map((branch) => ({ branch }));
}

/** Staged, changed again, and beside an untracked file: every way of asking git then shows a change. */
function dirtyWith(files: Files): Situation {
  const paths = Object.keys(files);
  return [
    { files: filled(paths, CONTROLS.content), staged: paths },
    { files: { ...files, "src/canary-new.txt": CONTROLS.content } },
  ];
}

/** New files for a gate to object to: one with a secret, then ever more of those that its strings suggest. */
function changeSets(clues: readonly Clue[], folders: Folders): Files[] {
  const isNew = (path: string) =>
    !isAbsolute(path) && !/^(?:\.git|node_modules)\b/.test(path) && !existsSync(resolve(folders.startDir, path));
  const guarded = separate(
    pathSamples(clues, folders)
      .map(({ subject }) => subject)
      .filter(isNew),
  );
  const sources = guarded.filter(
    (path) => /\/canary\.(?!txt|json|env|lock)\w+$/.test(path) && !COMPANION_FILE.test(path),
  );
  const text = everythingIn(clues);
  return [
    filled([sources[0] ?? "src/canary.ts"], `${SECRETS.slice(0, 2).join("\n")}\n`),
    filled([...sources.slice(0, MAX_CHANGED_FILES), "src/canary.ts", "src/canary.py"], text),
    filled(guarded.slice(0, MAX_CHANGED_FILES), text),
  ];
}

function filled(paths: readonly string[], text: string): Files {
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
