import { mkdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFile } from "@canarygate/config";
import { disk } from "../disk.ts";
import { GuardError } from "../error.ts";
import { guardHome } from "../home.ts";
import type { Machine } from "../options.ts";
import type { Plan, SettingsEdit } from "./plan.ts";
import { saveReceipt } from "./receipts.ts";

/** The hook loads this from beside itself, in projects that have a baseline. */
const SCANNER_FILE = "canarygate-scan.cjs";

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
export function applyPlan({ action, edits, notes }: Plan, options: ApplyOptions): Applied {
  const outdated = edits.find(({ file, before }) => disk.read(file) !== before);
  if (outdated) throw new GuardError(`${outdated.file} has just changed, so nothing was written. Try again.`);
  try {
    if (action === "install") copyHook(options);
    const apply = action === "install" ? install : remove;
    for (const edit of edits) apply(edit, options);
  } catch (error) {
    throw new GuardError(`can't ${action} the guard: ${(error as Error).message}`);
  }
  return { action, files: edits.map((edit) => ({ host: edit.host, file: edit.file, change: changeOf(edit) })), notes };
}

/** The package that we run from may be a cache that is gone tomorrow. */
function copyHook(options: ApplyOptions): void {
  if (options.hookFile === undefined) throw new Error("no hookFile was given.");
  const { hook } = guardHome(options);
  const scanner = disk.read(join(dirname(options.hookFile), SCANNER_FILE));
  const copies = { [hook]: readFileSync(options.hookFile, "utf8"), [join(dirname(hook), SCANNER_FILE)]: scanner };
  mkdirSync(dirname(hook), { recursive: true, mode: 0o700 });
  for (const [file, text] of Object.entries(copies)) {
    if (text !== undefined && disk.read(file) !== text) writeFile(file, { text });
  }
}

function install({ file, before, after, receipt }: SettingsEdit, machine: Machine): void {
  if (receipt) saveReceipt(file, receipt, machine);
  if (after !== before) writeFile(file, { text: after });
}

function remove({ file, after, receipt }: SettingsEdit, machine: Machine): void {
  if (after === undefined) rmSync(file);
  else writeFile(file, { text: after });
  if (receipt?.newFolder && disk.list(dirname(file))?.length === 0) rmdirSync(dirname(file));
  if (receipt) saveReceipt(file, undefined, machine);
}

function changeOf({ before, after }: SettingsEdit): Applied["files"][number]["change"] {
  if (before === after) return "unchanged";
  if (before === undefined) return "created";
  return after === undefined ? "deleted" : "updated";
}
