import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { discover, findRepository, readFile } from "@canarygate/config";
import { realPath } from "@canarygate/files";
import { hostNamed } from "@canarygate/hosts";
import { type GuardHost, guardHosts, type HostName } from "@canarygate/hosts/guard";
import { GuardError } from "../machine/error.ts";
import { gitOn, isIgnored } from "../machine/git.ts";
import { parseJsonc } from "../machine/jsonc.ts";
import type { Place } from "../machine/options.ts";
import { hasJudgeConsent } from "../policy/judge-consent.ts";
import { whyNoJudge } from "../policy/variables.ts";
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
  /** Gives or withdraws the user's consent to the judge. Left out, the answer stays as it was. */
  judge?: boolean;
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
  /** The consent to record, for one project or, with no `root`, for all. With no `given`, it is forgotten. */
  judge?: { root?: string; given?: boolean };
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
    const after = editing(file, () =>
      withEntries(
        { file, text },
        host,
        hookCommand(host, options, { shared: isShared(file, options), global: options.global === true }),
      ),
    );
    if (other !== file && holdsGuard(other))
      notes.push(`The guard is also installed in ${other}. One place is enough.`);
    if (holdsGuard(file)) return { host: name, file, before, after };
    const receipt: Receipt = {
      empty: emptyContainers(text, host),
      ...(before !== undefined && !/[^\s{}]/.test(before) && { blank: before }),
      newFile: before === undefined,
      newFolder: !existsSync(dirname(file)),
      ...(!existsSync(dirname(dirname(file))) && { newParent: true }),
    };
    return { host: name, file, before, after, receipt };
  });
  const judge = options.judge === undefined ? undefined : { root: consentRoot(options), given: options.judge };
  return { action: "install", edits, judge, notes: [...notes, ...judgeNotes(options)] };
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
  return { action: "remove", edits, judge: { root: consentRoot(options) }, notes };
}

function filesOf(host: GuardHost, options: InstallOptions) {
  const { project, global } = host.settingsFiles(siteOf(options));
  return options.global ? { file: global, other: project } : { file: project, other: global };
}

/** Whether others may come to read a settings file: a project's, or the user's own in a repository of dotfiles. */
function isShared(file: string, options: InstallOptions): boolean {
  const real = realPath(file);
  const root = findRepository(dirname(real))?.root;
  return root === undefined ? !options.global : !isIgnored(gitOn(options), root, real);
}

const consentRoot = (options: InstallOptions) => (options.global ? undefined : siteOf(options).root);

function judgeNotes(options: InstallOptions): string[] {
  const { root } = siteOf(options);
  const why = whyNoJudge(root, options);
  if (options.judge) {
    const sends = "The judge is on. The agent's edits and closing messages will be sent to TypeSafe.";
    return why ? [sends, `It can't be asked yet, because ${why}.`] : [sends];
  }
  const isUnused = options.judge === undefined && !why && !hasJudgeConsent(root, options);
  return isUnused ? ["TYPESAFE_API_KEY is set, but nothing is sent to the judge unless you add --judge."] : [];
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
