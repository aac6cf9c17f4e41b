import { posix } from "node:path";
import type { DeclaredState } from "@canarygate/config";
import { CONTROLS } from "../catalogue.ts";
import { DETACHED } from "./describe-state.ts";

export type Files = Record<string, string>;

export const CHANGED = "A changed line.\n";
export const COMMIT_MESSAGE = "WIP";
const ORDINARY = `${CONTROLS.content}\n`;
const WORK_BRANCH = "feature/canary";

type GitQuestion = "branch" | "index" | "tree" | "upstream" | "history";

/** What a git command asks about, by its arguments. */
const QUESTIONS: Record<GitQuestion, RegExp> = {
  branch: /show-current|abbrev-ref|symbolic-ref|\bbranch$|status -\w*b/,
  index: /--cached|--staged/,
  tree: /\b(?:status|ls-files)\b|\bdiff(?:-index|-files)?\b(?!.*(?:--cached|--staged|\.\.))/,
  upstream: /@\{u|\borigin\/|\b(?:main|master|develop)(?:\.\.| |$)/,
  history: /HEAD[~^]|\.\.HEAD|\b(?:log|show|diff-tree|rev-list|cat-file|ls-tree)(?![\w-])/,
};

export function gitQuestions([program = "", ...args]: readonly string[]): GitQuestion[] {
  if (program === "find" && args.some((word) => /^-(?:newer|mmin)$/.test(word))) return ["tree"];
  if (!/(?:^|\/)git$/.test(program)) return [];
  return (Object.keys(QUESTIONS) as GitQuestion[]).filter((question) => QUESTIONS[question].test(args.join(" ")));
}

/** A file for each pathspec of a git command, which then asks about nothing else. */
export function filesInPathspecs(words: readonly string[], isFile: (path: string) => boolean): string[] {
  const pathspecs = words.includes("--") ? words.slice(words.indexOf("--") + 1) : [];
  return pathspecs
    .map((pathspec) => pathspec.replace(/^:\((?:(?:glob|top|icase|literal),?)+\)|^:\/(?![!^])|^\.\//, ""))
    .filter((pathspec) => !/^[:.]|^$/.test(pathspec) || /^\.\w/.test(pathspec))
    .map((pathspec) => pathspec.replace(/\*\*\//g, "").replace(/\/?\**$/, ""))
    .map((path) =>
      (/[^/]\.\w+$/.test(path) || isFile(path) ? path : posix.join(path, "canary.ts")).replace(/\*+/g, "canary"),
    );
}

/** The branches that a git command compares with. A local branch can have the name of a remote's, and stands in for it. */
export function basesIn(words: readonly string[]): string[] {
  const named = words.flatMap(
    (word) => word.match(/^(?:origin\/(?!HEAD)[\w/-]+|main|master|develop)(?=$|\.\.|:)/) ?? [],
  );
  return [...new Set(["main", "origin/main", ...named])];
}

/** Changes of state that give the question another answer, the simplest first. `changes` are sets of new files to try. */
export function answersTo(
  question: GitQuestion,
  changes: readonly Files[],
  bases: readonly string[] = [],
): DeclaredState[][] {
  const clean = [{ commit: true }];
  const committed = changes.map((files) => [{ files, commit: true }]);
  const branches = [...bases, WORK_BRANCH].map((branch) => ({ branch }));
  switch (question) {
    case "branch":
      return ["main", WORK_BRANCH, DETACHED].map((branch) => [{ branch }]);
    case "index":
      return [...changes.map((files) => [{ files, staged: Object.keys(files) }]), clean];
    case "tree": {
      const deleted = changes.slice(0, 1).map((files) => [{ files, commit: true }, { files: filled(files, null) }]);
      return [...changes.map(dirtyWith), clean, ...deleted];
    }
    case "upstream":
      return committed
        .map((commits) => [...branches, ...commits])
        .toSpliced(1, 0, [...(committed[0] ?? []), ...branches]);
    default:
      return committed;
  }
}

/** Staged, changed again, and beside an untracked file: every way of asking git then shows a change. */
export function dirtyWith(files: Files): DeclaredState[] {
  return [
    { files: filled(files, ORDINARY), staged: Object.keys(files) },
    { files: { ...files, "src/canary-new.txt": ORDINARY } },
  ];
}

function filled<Text>(files: Files, text: Text): Record<string, Text> {
  return Object.fromEntries(Object.keys(files).map((path) => [path, text]));
}
