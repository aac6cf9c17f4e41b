import { basename, dirname } from "node:path";
import { isWithin, pathFrom, realPath } from "@canarygate/files";
import { earlierInstallers, GENERATED, type Subject } from "@canarygate/reading";
import type { Files, Script, Site, Start } from "@canarygate/scripts";
import { quote } from "@canarygate/shell";
import { isGate } from "./flow.ts";
import { type Analysis, type Found, type Nothing, once, type Results } from "./rule.ts";
import { shown } from "./words.ts";

/** The check of a rule about programs or scripts that can't be started. Those that are optional are left out. */
export function failedStart<Args>(
  describe: (start: Start & { path: string; certain: boolean }, subject: Subject) => Found<NoInfer<Args>> | Nothing,
): Analysis<Results<Args>> {
  return (subject) =>
    subject.facts.starts.map((start) => {
      if (start.state === "ready" || !matters(subject, start)) return undefined;
      const mayBeMade = GENERATED.test(start.file ?? "") && earlierInstallers(subject).length > 0;
      const certain = !mayBeMade && isFatal(subject, start);
      const found = describe({ ...start, certain, path: shown(subject, start.file ?? start.word) }, subject);
      return found && { at: start.site, certain, ...found };
    });
}

/** The scripts that the hook's own command names, and that exist. */
export function scriptsInCommand({ facts }: Subject): Start[] {
  return facts.starts.filter((start) => start.how !== "path" && start.state !== "missing" && isInCommand(start));
}

/** The scripts that are files of their own. `path` is the file as a message shows it, and `top` its first character. */
export const scriptFiles: Analysis<Array<Script & { file: string; path: string; top: Site }>> = once((subject) =>
  subject.facts.scripts.flatMap((script) => {
    const { file } = script.unit;
    if (!file || script.how === "inline" || script.how === "command") return [];
    return { ...script, file, path: shown(subject, file), top: script.unit.locate({ start: 0, end: 0 }) };
  }),
);

/** Whether the hook always runs this script, and can't work if the script fails. */
export function isEssential(subject: Subject, { branch, how, startedAt }: Script): boolean {
  const start = subject.facts.starts.find(({ site }) => site === startedAt);
  return branch.parent === undefined && how !== "loaded" && how !== "dispatched" && (!start || isFatal(subject, start));
}

/** A shell reads a one-line command whole, but runs a script's lines until it meets one that it can't parse. */
export function isParsedWhole({ branch, how, unit }: Script): boolean {
  return branch.parent === undefined && how === "command" && !unit.text.includes("\n");
}

/** The usual program for each language. */
export const INTERPRETERS: Record<string, string> = { shell: "bash", python: "python3", javascript: "node" };

const BATCH_NAME = /\.(cmd|bat)$/i;

/** A Windows batch file that has no part for a POSIX shell. One that has starts with it. */
export function isBatchFile({ file = "", text }: { file?: string; text: string }): boolean {
  return (
    BATCH_NAME.test(file) && /^\s*(@?echo off|@?setlocal.*|@?rem\b.*|::.*)\s*$/i.test(text.split("\n", 1)[0] ?? "")
  );
}

const isAlwaysTried = ({ branch }: Start) => branch.parent === undefined;
const isInCommand = ({ site }: Start) => site.source.file === undefined;

/** Something that is tried only under a condition is usually optional. */
function matters(subject: Subject, start: Start): boolean {
  // In a launcher for both systems, the shell is meant to fail on the lines for Windows, or never to reach them.
  const { source } = start.site;
  if (isBatchFile(source) || (BATCH_NAME.test(source.file ?? "") && /^([@:]|(rem|goto|setlocal)$)/i.test(start.word)))
    return false;
  if (isAlwaysTried(start)) return true;
  if (start.how === "path") return start.shebangOf !== undefined && isGate(subject);
  const hasNothingElse = subject.refusals.length === 0 && !subject.facts.sources.some(({ file }) => file);
  return start.state === "not-executable" || (isInCommand(start) && start.how !== "sourced" && hasNothingElse);
}

/** Whether the hook can't work if this start fails. */
export function isFatal({ facts, refusals, session }: Subject, start: Start): boolean {
  // Code that isn't modelled may deal with the failure, or make the file first.
  const isShielded = facts.unmodelled.some(
    ({ site, order }) =>
      site.start !== (start.command ?? start.site).start &&
      (order < start.order || (site.source === start.site.source && start.how !== "sourced" && !start.shebangOf)),
  );
  if (!isAlwaysTried(start) || isShielded) return false;
  const owner = facts.starts.find((other) => other.file === start.shebangOf && other.how === "direct") ?? start;
  const isBeside = ({ site }: { site: Site }) => site.source === owner.site.source;
  const later = facts.starts.filter((other) => other.order > start.order && isBeside(other));
  if (start.how === "path" && !start.shebangOf && (!owner.exits.every(({ reaches }) => reaches) || !isInCommand(start)))
    return false;
  // A file such as `~/.nvm/nvm.sh` only sets up tools, which may be there without it.
  const ownFolders = [session.startDir, dirname(dirname(start.site.source.file ?? session.startDir))];
  const isUsersOwn = (file = "") =>
    isWithin(session.home, file) && !ownFolders.some((own) => isWithin(own, file) && !isWithin(own, session.home));
  if (start.how === "sourced" && isUsersOwn(start.file)) return false;
  // The script goes on to call what only the sourced file could have defined.
  if (start.how === "sourced")
    return refusals.length === 0 && later.some(({ how, state }) => how === "path" && state === "missing");
  const goesOn = later.some(
    ({ how, state, command }) => how !== "path" && state === "ready" && command !== owner.command,
  );
  if (goesOn || refusals.some((one) => one.works && one.order < start.order && !isBeside(one))) return false;
  const hasFallback = owner.exits.some(({ loss }) => loss?.cause === "or" || loss?.cause === "tested");
  if (isInCommand(owner)) return !hasFallback || !refusals.some((one) => one.works && isBeside(one));
  return owner.exits.some(({ reaches }) => reaches) && !refusals.some(isBeside);
}

/** The variable in which the host gives a plugin's hook the plugin's folder. */
export function pluginVariable({ hook: { root }, launch }: Subject): string | undefined {
  return root && Object.keys(launch?.env ?? {}).find((name) => name.endsWith("_ROOT") && launch?.env[name] === root);
}

/** A word that names a file of the plugin or the project from any folder. */
export function anchored(subject: Subject, file: string): string {
  const [variable, { root = "" }] = [pluginVariable(subject), subject.hook];
  if (variable && isWithin(root, file)) return `"\${${variable}}"/${quote(pathFrom(root, file))}`;
  const path = shown(subject, file);
  return path === file ? quote(file) : `${subject.host.projectWord}/${quote(path)}`;
}

/** Whether a shell of this name lacks Bash's extensions. On macOS, and in Git for Windows, `sh` is Bash. */
export function isPlainShell({ platform }: Files, shell: string): boolean {
  if (basename(shell) !== "sh") return basename(shell) === "dash";
  return platform !== "darwin" && platform !== "win32" && basename(realPath("/bin/sh")) !== "bash";
}
