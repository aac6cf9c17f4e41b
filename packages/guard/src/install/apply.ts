import { readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFile } from "@canarygate/config";
import { replaceFile } from "@canarygate/files";
import { disk } from "../machine/disk.ts";
import { GuardError } from "../machine/error.ts";
import { guardHome } from "../machine/home.ts";
import type { Machine } from "../machine/options.ts";
import { saveJudgeConsent } from "../policy/judge-consent.ts";
import type { Plan, SettingsEdit } from "./plan.ts";
import { saveReceipt } from "./receipts.ts";

/** The hook loads these from beside itself. */
const PARTS = ["canarygate-guard.cjs", "canarygate-scan.cjs"];

export interface ApplyOptions extends Machine {
  /** The `canarygate-hook` bundle, which an installation copies into the guard's home. */
  hookFile?: string;
}

/** A plan that has been carried out. It holds none of the user's settings. */
export interface Applied {
  action: Plan["action"];
  files: Array<{ host: SettingsEdit["host"]; file: string; change: "created" | "updated" | "deleted" | "unchanged" }>;
  notes: string[];
}

/** Writes each file atomically. It refuses a plan whose files have changed since it was made. */
export function applyPlan({ action, edits, judge, notes }: Plan, options: ApplyOptions): Applied {
  const outdated = edits.find(({ file, before }) => disk.read(file) !== before);
  if (outdated) throw new GuardError(`${outdated.file} has just changed, so nothing was written. Try again.`);
  try {
    if (action === "install") copyHook(options);
    const apply = action === "install" ? install : remove;
    for (const edit of edits) apply(edit, options);
    if (judge) saveJudgeConsent(judge.root, judge.given, options);
  } catch (error) {
    throw new GuardError(`can't ${action} the guard: ${(error as Error).message}`);
  }
  return { action, files: edits.map((edit) => ({ host: edit.host, file: edit.file, change: changeOf(edit) })), notes };
}

/** The package that we run from may be a cache that is gone tomorrow. */
function copyHook(options: ApplyOptions): void {
  if (options.hookFile === undefined) throw new Error("no hookFile was given.");
  const { hook, cache } = guardHome(options);
  rmSync(cache, { recursive: true, force: true });
  const source = dirname(options.hookFile);
  const copies: Array<[string, string]> = PARTS.map((name) => [join(source, name), join(dirname(hook), name)]);
  for (const [from, to] of [...copies, [options.hookFile, hook] as const]) {
    replaceFile(to, readFileSync(from), { folderMode: 0o700 });
  }
}

function install({ file, before, after, receipt }: SettingsEdit, machine: Machine): void {
  if (receipt) saveReceipt(file, receipt, machine);
  if (after !== before) writeFile(file, { text: after });
}

function remove({ file, after, receipt }: SettingsEdit, machine: Machine): void {
  if (after === undefined) rmSync(file);
  else writeFile(file, { text: after });
  const made = [receipt?.newFolder && dirname(file), receipt?.newParent && dirname(dirname(file))];
  for (const folder of made) if (folder && disk.list(folder)?.length === 0) rmdirSync(folder);
  if (receipt) saveReceipt(file, undefined, machine);
}

function changeOf({ before, after }: SettingsEdit): Applied["files"][number]["change"] {
  if (before === after) return "unchanged";
  if (before === undefined) return "created";
  return after === undefined ? "deleted" : "updated";
}
