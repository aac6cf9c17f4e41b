import { basename } from "node:path";
import { realPath } from "@canarygate/files";
import type { Subject } from "@canarygate/reading";
import type { Files, Script, Start } from "@canarygate/scripts";
import { quote } from "@canarygate/shell";
import { isGate } from "./flow.ts";
import { shown } from "./words.ts";

/** The programs and scripts that can't be started, less those that are optional. */
export function failedStarts(subject: Subject): Start[] {
  return subject.facts.starts.filter((start) => start.state !== "ready" && matters(subject, start));
}

/** The scripts that the hook's own command names, and that exist. */
export function scriptsInCommand({ facts }: Subject): Start[] {
  return facts.starts.filter((start) => start.how !== "path" && start.state !== "missing" && isInCommand(start));
}

/** The scripts that are files of their own. */
export function scriptFiles({ facts }: Subject): Array<Script & { file: string }> {
  return facts.scripts.flatMap((script) => {
    const {
      unit: { file },
      how,
    } = script;
    return file && how !== "inline" && how !== "command" ? { ...script, file } : [];
  });
}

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

const isAlwaysTried = ({ branch }: Start) => branch.parent === undefined;
const isInCommand = ({ site }: Start) => site.source.file === undefined;

/** Something that is tried only under a condition is usually optional. */
function matters(subject: Subject, start: Start): boolean {
  if (isAlwaysTried(start)) return true;
  if (start.how === "path") return start.shebangOf !== undefined && isGate(subject);
  return (
    start.state === "not-executable" ||
    (isInCommand(start) &&
      start.how !== "sourced" &&
      subject.refusals.length === 0 &&
      !subject.facts.sources.some(({ file }) => file))
  );
}

/** Whether the hook can't work if this start fails. */
export function isFatal({ facts, refusals }: Subject, start: Start): boolean {
  // Code that isn't modelled may deal with the failure, or make the file first.
  const isShielded = facts.unmodelled.some(
    ({ site, order }) =>
      site.start !== (start.command ?? start.site).start &&
      (order < start.order || (site.source === start.site.source && start.how !== "sourced" && !start.shebangOf)),
  );
  if (!isAlwaysTried(start) || isShielded) return false;
  const owner = facts.starts.find((other) => other.file === start.shebangOf && other.how === "direct") ?? start;
  const hasFallback = owner.exits.some(({ loss }) => loss?.cause === "or" || loss?.cause === "tested");
  if (start.how === "path" && !start.shebangOf && (!owner.exits.every(({ reaches }) => reaches) || !isInCommand(start)))
    return false;
  const elsewhere = facts.starts.some(
    (other) =>
      other.how !== "path" &&
      other.state === "ready" &&
      other.site.source === owner.site.source &&
      other.command !== owner.command &&
      other.order > start.order,
  );
  const refusesAnyway = refusals.some(
    ({ works, order, site }) => works && order < start.order && site.source !== owner.site.source,
  );
  if (start.how === "sourced") return refusals.length === 0 && callsUndefined(facts, start);
  if (elsewhere || refusesAnyway) return false;
  if (isInCommand(owner))
    return !hasFallback || !refusals.some(({ works, site }) => works && site.source === owner.site.source);
  return owner.exits.some(({ reaches }) => reaches) && !refusals.some(({ site }) => site.source === owner.site.source);
}

/** Whether the script goes on to call what only the sourced file could have defined. */
function callsUndefined({ starts }: Subject["facts"], library: Start): boolean {
  return starts.some(
    ({ how, state, order, site }) =>
      how === "path" && state === "missing" && order > library.order && site.source === library.site.source,
  );
}

/** A word that names a file of the project from any folder. */
export function anchored(subject: Subject, file: string): string {
  const path = shown(subject, file);
  return path === file ? quote(file) : `${subject.host.projectWord}/${quote(path)}`;
}

/** Whether a shell of this name lacks Bash's extensions. On macOS, and in Git for Windows, `sh` is Bash. */
export function isPlainShell({ platform }: Files, shell: string): boolean {
  if (basename(shell) !== "sh") return basename(shell) === "dash";
  return platform !== "darwin" && platform !== "win32" && basename(realPath("/bin/sh")) !== "bash";
}
