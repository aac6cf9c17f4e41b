import { existsSync } from "node:fs";
import { companionFile, loadJson, saveJson } from "@canarygate/ledger";
import type { SessionView } from "../session/session.ts";
import type { FileState } from "./hasher.ts";
import type { Snapshot } from "./work-tree.ts";

type Stored = Omit<Snapshot, "files"> & { files: Array<[string, FileState]> };

const fileOf = ({ ledger }: SessionView) => companionFile(ledger, "baseline-1");

export const hasBaseline = (session: SessionView): boolean => existsSync(fileOf(session));

/** The session's work trees as they were when the turn began, its root first. Empty if that isn't known. */
export function loadBaseline(session: SessionView): Snapshot[] {
  const stored = loadJson<Stored[]>(fileOf(session));
  if (stored?.[0]?.root !== session.root || !stored.every((each) => Array.isArray(each?.files))) return [];
  return stored.filter(({ root }) => existsSync(root)).map((each) => ({ ...each, files: new Map(each.files) }));
}

export function saveBaseline(session: SessionView, snapshots: readonly Snapshot[]): void {
  saveJson(
    fileOf(session),
    snapshots.map((each): Stored => ({ ...each, files: [...each.files] })),
  );
}
