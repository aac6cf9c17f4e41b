import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { discover, findRepository, readFile } from "@canarygate/config";
import { hostNamed } from "@canarygate/hosts";
import { type GuardHost, guardHosts, type HostName } from "@canarygate/hosts/guard";
import { GuardError } from "../error.ts";
import type { Machine, Place } from "../options.ts";
import { parseJsonc } from "../policy/jsonc.ts";
import { gitOn, isIgnored } from "../tree/git.ts";
import { hookCommand } from "./command.ts";
import { loadReceipts, type Receipt } from "./receipts.ts";
import { ownEntries } from "./recognise.ts";
import { emptyContainers, withEntries, withoutEntries } from "./settings.ts";
import { siteOf } from "./site.ts";
import { unparseableIn } from "./unparseable.ts";

export interface InstallOptions extends Place {
  hosts: readonly HostName[];
  /** The user's own settings, for every project. */
  global?: boolean;
}

/** One settings file's text before and after. Absent where there is no file. */
export interface SettingsEdit {
  host: HostName;
  file: string;
  before?: string;
  after?: string;
  /** What a later removal must know to leave the file as it was. */
  receipt?: Receipt;
}

export interface Plan {
  action: "install" | "remove";
  edits: SettingsEdit[];
  /** What the user should know. */
  notes: string[];
}

const NEW_FILE = "{}\n";

/** Works out an installation without writing. Throws a `GuardError` if any file can't be edited safely. */
export function planInstall(options: InstallOptions): Plan {
  const notes: string[] = [];
  const edits = options.hosts.map((name): SettingsEdit => {
    const host = guardHosts[name];
    const { file, other } = filesOf(host, options);
    const before = readSettings(file, name, options);
    const text = before?.trim() ? before : NEW_FILE;
    const after = editing(file, () => withEntries({ file, text }, host, hookCommand(host, options)));
    if (!options.global && couldBeCommitted(file, options)) {
      notes.push(`The entries in ${file} name a path on this machine. Have git ignore that file, or use --global.`);
    }
    if (other !== file && holdsGuard(other))
      notes.push(`The guard is also installed in ${other}. One place is enough.`);
    if (holdsGuard(file)) return { host: name, file, before, after };
    const receipt: Receipt = {
      empty: emptyContainers(text, host),
      ...(before !== undefined && !/[^\s{}]/.test(before) && { blank: before }),
      newFile: before === undefined,
      newFolder: !existsSync(dirname(file)),
    };
    return { host: name, file, before, after, receipt };
  });
  return { action: "install", edits, notes };
}

/** Works out a removal of the guard's entries, and of nothing else, without writing. */
export function planRemoval(options: InstallOptions): Plan {
  const notes: string[] = [];
  const receipts = loadReceipts(options);
  const edits = options.hosts.flatMap((name): SettingsEdit[] => {
    const host = guardHosts[name];
    const { file, other } = filesOf(host, options);
    if (other !== file && holdsGuard(other)) notes.push(`The guard stays installed in ${other}.`);
    const content = readFile(file);
    if (content.status === "missing" || (content.status === "read" && !content.text.includes("canarygate"))) return [];
    const before = readSettings(file, name, options) ?? "";
    const receipt = receipts[file];
    const rest = editing(file, () => withoutEntries({ file, text: before }, receipt?.empty ?? []));
    if (rest === before) return [];
    if (host.trustsByPosition && movesOthers(before)) {
      notes.push(
        `Hooks that stood below the guard's in ${file} have moved, so ${hostNamed(name).title} must trust them again.`,
      );
    }
    const isBlank = !/[^\s{}]/.test(rest);
    const after = isBlank && receipt?.newFile ? undefined : isBlank ? (receipt?.blank ?? rest) : rest;
    return [{ host: name, file, before, after, receipt }];
  });
  return { action: "remove", edits, notes };
}

function filesOf(host: GuardHost, options: InstallOptions) {
  const { project, global } = host.settingsFiles(siteOf(options));
  return options.global ? { file: global, other: project } : { file: project, other: global };
}

function couldBeCommitted(file: string, machine: Machine): boolean {
  const root = findRepository(dirname(file))?.root;
  return root !== undefined && !isIgnored(gitOn(machine), root, file);
}

function holdsGuard(file: string): boolean {
  const content = readFile(file);
  return content.status === "read" && ownEntries(parseJsonc(content.text)).length > 0;
}

function movesOthers(text: string): boolean {
  const settings = parseJsonc(text) as { hooks: Record<string, unknown[]> };
  return ownEntries(settings).some(({ event, group }) => group + 1 < (settings.hooks[event]?.length ?? 0));
}

/** Undefined for a missing file. What the host itself can't parse is refused. */
function readSettings(file: string, host: HostName, place: Place): string | undefined {
  const content = readFile(file);
  if (content.status === "missing") return undefined;
  if (content.status === "unreadable") throw new GuardError(`can't read ${file}: ${content.cause}.`);
  if (content.text.trim() === "") return content.text;
  const [broken] = unparseableIn(discover({ ...place, hosts: [host], settings: file, assumeTrusted: true }));
  if (broken) throw new GuardError(`${broken.message} Nothing was changed.`);
  return content.text;
}

function editing(file: string, edit: () => string): string {
  try {
    return edit();
  } catch (error) {
    throw new GuardError(`can't edit ${file}, so nothing was changed. ${(error as Error).message}`);
  }
}
