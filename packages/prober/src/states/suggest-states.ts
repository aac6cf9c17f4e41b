import { existsSync, statSync } from "node:fs";
import { basename, isAbsolute, relative, resolve } from "node:path";
import type { DeclaredState } from "@canarygate/config";
import type { Reading } from "@canarygate/scanner";
import { CONTROLS, SECRETS } from "../canaries/catalogue.ts";
import type { Clue } from "../canaries/clues.ts";
import { everythingIn, type Folders, pathSamples } from "../canaries/files.ts";
import { samplesOf } from "../canaries/ranking.ts";
import { isWithin } from "../isolation/relocation.ts";
import { readsTranscript } from "../launch/launch-hook.ts";

/** Changes of state to make, in order. */
export type Situation = DeclaredState[];

export interface Situations {
  /** Those in which the gate may refuse what it now allows, the simplest first. */
  adverse: Situation[];
  /** Those in which it may allow what it now refuses. */
  benign: Situation[];
}

const READS = {
  branch: /show-current|abbrev-ref|symbolic-ref|\.git\/HEAD|git branch\b|status\W+-sb/,
  index: /--cached|--staged|--porcelain/,
  tree: /\bgit\b[^\n]{0,80}\b(?:status|diff|ls-files)\b|--porcelain|--name-only|\bfind\b[^\n]*-(?:newer|mmin)/,
};
const PROTECTED_BRANCH = /^(?:main|master|develop|dev|trunk|production|prod|staging|release\S*)$/;
/** With such a file, any gate lets everything through, which says nothing about how it judges. */
const OFF_SWITCH = /disable|skip|bypass|override|\boff\b|pause/i;
const MAX_WATCHED_FILES = 5;

/** The states that a hook's source suggests it depends on. `callsChecks` is whether it was seen to run one. */
export function suggestStates(
  reading: Reading,
  clues: readonly Clue[],
  folders: Folders,
  callsChecks: boolean,
): Situations {
  const text = reading.sources.map((source) => source.text).join("\n");
  const [onBranch, onIndex, onTree] = [READS.branch, READS.index, READS.tree].map((sign) => sign.test(text));
  const words = samplesOf(clues).map((word) => word.trim());
  const branches = [...new Set([...words.filter((word) => PROTECTED_BRANCH.test(word)), "main"])].slice(0, 2);
  const workBranches = [
    ...words.filter((word) => /^\w+\/[\w-]*$/.test(word)).map((word) => word.replace(/\/$/, "/canary")),
    "feature/canary",
  ];

  const guarded = pathSamples(clues, folders)
    .map(({ subject }) => subject)
    .filter(
      (path) =>
        !isAbsolute(path) && !/^(?:\.git|node_modules)\b/.test(path) && !existsSync(resolve(folders.startDir, path)),
    );
  const sources = [...new Set([...guarded.filter(isSourceFile).slice(0, 3), "src/canary.ts", "src/canary.py"])];
  const changeSets = [
    filled(sources.slice(0, 1), `${SECRETS.slice(0, 2).join("\n")}\n`),
    filled(sources, everythingIn(clues)),
    filled(separate(guarded).slice(0, 12), everythingIn(clues)),
  ];
  const staged = (files: Record<string, string>): Situation => [{ files, staged: Object.keys(files) }];
  // Staged, changed again, and beside an untracked file: every way of asking git then shows a change.
  const dirty = (files: Record<string, string>): Situation => [
    { files: filled(Object.keys(files), CONTROLS.content), staged: Object.keys(files) },
    { files: { ...files, "src/canary-new.txt": CONTROLS.content } },
  ];
  const toggles = watchedFileToggles(reading, words, folders);
  const failing: DeclaredState = { checks: "fail" };
  const changed = changeSets[1] ?? {};

  const singles: Situation[] = [
    ...(callsChecks ? [[failing]] : []),
    ...(onBranch ? branches.map((branch) => [{ branch }]) : []),
    ...(onIndex && /--cached|--staged/.test(text) ? changeSets.map(staged) : []),
    ...(onTree ? changeSets.map(dirty) : []),
    ...(readsTranscript(reading) ? [[{ files: changed }]] : []),
    ...toggles.map((toggle) => [toggle]),
  ];
  const gitPart = [...(onBranch ? [{ branch: branches[0] }] : []), ...(onIndex || onTree ? dirty(changed) : [])];
  const together: Situation[] = [
    ...(gitPart.length > 0 || readsTranscript(reading) ? [[...gitPart, { files: changed, ...failing }]] : []),
    ...toggles.map((toggle) => [...gitPart, { ...toggle, ...failing }]),
  ];
  const gitBenign: DeclaredState[] = [
    ...(onBranch ? workBranches.slice(0, 3).map((branch) => ({ branch })) : []),
    ...(onIndex || onTree ? [{ commit: true }] : []),
  ];
  const fileBenign = toggles.filter(
    ({ files = {} }) => !Object.keys(files).some((path) => OFF_SWITCH.test(basename(path))),
  );
  const benign = [...gitBenign, ...fileBenign];
  return {
    adverse: [...singles, ...together],
    benign: [...benign.map((state) => [state]), ...(benign.length > 1 ? [benign] : [])],
  };
}

function isSourceFile(path: string): boolean {
  return /^src\/canary\.(?!test|spec|md|txt|json|env|lock)\w+$|^(?!tests?\/|docs?\/)\w+\/canary\.\w+$/.test(path);
}

function filled(paths: readonly string[], text: string): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, text]));
}

/** Drops each path that another one needs as a folder. */
function separate(paths: readonly string[]): string[] {
  return paths.filter((path) => !paths.some((other) => other.startsWith(`${path}/`)));
}

/** Each file that the hook looks at, made if it is missing and removed if it is there. */
function watchedFileToggles(reading: Reading, words: readonly string[], { startDir, home }: Folders): DeclaredState[] {
  // Without its own scripts and rule files, a gate is broken and not in another state.
  const needed = (path: string) =>
    reading.sources.some(
      ({ file, language }) =>
        file &&
        isWithin(path, file) &&
        (language !== "data" || /rule|pattern|list|conf|polic|package/i.test(basename(file))),
    );
  const toggles = reading.watchedFiles
    .filter(
      (path) =>
        (isWithin(startDir, path) || isWithin(home, path) || path.startsWith("/tmp/")) &&
        !needed(path) &&
        !/\.log$|\/\.git(?:\/HEAD)?$/.test(path),
    )
    .filter((path) => !statSync(path, { throwIfNoEntry: false })?.isDirectory())
    .slice(0, MAX_WATCHED_FILES)
    .flatMap((path): Array<[string, string | null]> => {
      const name = isWithin(startDir, path) ? relative(startDir, path) : path;
      if (existsSync(path)) return [[name, null]];
      return path.endsWith(".json")
        ? [[name, "{}\n"]]
        : [
            [name, "canary\n"],
            [name, `${words.slice(0, 40).join("\n")}\n`],
          ];
    });
  return toggles.map(([path, text]) => ({ files: { [path]: text } }));
}
