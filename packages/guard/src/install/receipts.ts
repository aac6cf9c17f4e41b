import { loadJson, saveJson } from "@canarygate/ledger";
import { guardHome } from "../machine/home.ts";
import type { Machine } from "../machine/options.ts";

/** What a settings file was like before the guard went in. It holds none of the user's settings. */
export interface Receipt {
  newFile: boolean;
  newFolder: boolean;
  /** The folder above that one was made too. */
  newParent?: boolean;
  /** The whole text, if it was only braces and spacing. */
  blank?: string;
  /** The pointers of the containers that stood empty. */
  empty: string[];
}

export function loadReceipts(machine: Machine): Record<string, Receipt | undefined> {
  return loadJson(guardHome(machine).receipts) ?? {};
}

export function saveReceipt(file: string, receipt: Receipt | undefined, machine: Machine): void {
  saveJson(guardHome(machine).receipts, { ...loadReceipts(machine), [file]: receipt });
}
