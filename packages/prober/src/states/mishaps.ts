import { statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type DeclaredState, readFile } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import type { Brief } from "../canaries/targets/target.ts";
import { codeOf } from "../intent.ts";

const SYNTAX_CHECK =
  /^(?:(?:ba|z)?sh -n|node (?:--check|-c)|python[\d.]* -m (?:py_compile|json\.tool)|ruby -c|php -l|jq (?:-e )?(?:\.|empty)) /;
const GIT_IN_PROGRESS = /\b(?:MERGE|CHERRY_PICK|REVERT)_HEAD\b|\brebase-(?:merge|apply)\b/;

/** What can go wrong in a project without a stand-in or a changed source file to show it. */
export function mishaps(brief: Brief): DeclaredState[] {
  return [...withCheckedFiles(brief, "(\n"), ...unfinishedGitWork(brief)];
}

export function soundSyntax(brief: Brief): DeclaredState[] {
  return withCheckedFiles(brief, "{}\n");
}

/** No stand-in replaces an interpreter's own syntax check, so the file that it is given has to fail or pass it. */
function withCheckedFiles({ reading, startDir }: Brief, text: string): DeclaredState[] {
  return reading.commands
    .filter((words) => SYNTAX_CHECK.test(words.join(" ")))
    .map((words) => resolve(startDir, words.at(-1) ?? ""))
    .filter((path) => isWithin(startDir, path) && readFile(path).status === "read")
    .map((path) => ({ files: { [relative(startDir, path)]: text } }));
}

function unfinishedGitWork({ reading, startDir }: Brief): DeclaredState[] {
  const [name] = codeOf(reading).match(GIT_IN_PROGRESS) ?? [];
  if (!name || !statSync(join(startDir, ".git"), { throwIfNoEntry: false })?.isDirectory()) return [];
  const path = name.startsWith("rebase") ? `.git/${name}/onto` : `.git/${name}`;
  return [{ files: { [path]: "ref: HEAD\n" } }];
}
