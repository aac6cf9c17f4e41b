import { basename } from "node:path";
import { isWindowsOnly, type Start, textAt } from "@canarygate/scripts";
import { quote } from "@canarygate/shell";
import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { type Check, fault, isGate, replace, shown } from "./fault.ts";

/** Programs and scripts that can't be started. */
export const checkStarts: Check = (subject) =>
  subject.facts.starts.flatMap((start) => {
    if (start.state === "ready" || !matters(subject, start)) return [];
    const certain = isFatal(subject, start);
    const { site, state, file = start.word } = start;
    const path = shown(subject, file);
    if (start.how === "path") return missingProgram(subject, start, certain);
    if (state === "missing") return missingScript(subject, start, certain);
    if (state !== "not-executable")
      return fault(subject, "script-unreadable", { path, cause: state }, { site, certain });
    return fault(subject, "script-not-executable", { path }, { site, certain, mend: [{ kind: "executable", file }] });
  });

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

/** Whether the hook is nothing without it. */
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

function missingProgram(subject: Subject, start: Start, certain: boolean): Fault[] {
  const { word: program, site, shebangOf } = start;
  const { files, launch } = subject;
  // A function from a file that can't be read looks like a missing program.
  if (!certain && subject.facts.starts.some(({ how, state }) => how === "sourced" && state !== "ready")) return [];
  const name = basename(program);
  const standIn = [name, name.replace(/^python[\d.]*$/, "python3")].find((other) =>
    files.which(other, launch?.env.PATH),
  );
  const instead = standIn && (program.startsWith("/") ? `/usr/bin/env ${standIn}` : standIn);
  const edit = instead && textAt(site) === program ? replace(site, instead) : undefined;
  const args = {
    program,
    script: shebangOf && shown(subject, shebangOf),
    windowsOnly: files.platform !== "win32" && isWindowsOnly(program),
  };
  return [
    fault(subject, "program-missing", args, {
      site,
      certain,
      experiment: [edit],
      repair: /^python[\d.]+$|^python$/.test(name) && name !== "python" ? [] : [edit],
    }),
  ];
}

/** A word that names a file of the project from any folder. */
export function anchored(subject: Subject, file: string): string {
  const path = shown(subject, file);
  return path === file ? quote(file) : `${subject.host.projectWord}/${quote(path)}`;
}

function missingScript(subject: Subject, { site, file = "", meant, unset }: Start, certain: boolean): Fault {
  const inShell = site.source.language === "shell" && subject.launch?.shellCommand !== undefined;
  const instead = meant && (inShell ? anchored(subject, meant.file) : shown(subject, meant.file));
  const edit = instead && inShell ? replace(site, instead) : undefined;
  const mistake =
    meant?.mistake ??
    (/^\/(Users|home)\//.test(file) && !file.startsWith(subject.session.home) && shown(subject, file) === file
      ? "foreign"
      : undefined);
  const args = { path: shown(subject, file), mistake, variable: unset, instead };
  return fault(subject, "script-missing", args, {
    site,
    certain,
    experiment: [edit],
    repair: mistake === "spelling" ? [] : [edit],
  });
}
