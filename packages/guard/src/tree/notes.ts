import { join } from "node:path";
import { readText } from "@canarygate/files";
import { countTests, findSecrets, mayHoldTests } from "@canarygate/patterns";
import { readEnvFiles } from "../machine/env-files.ts";
import type { FileNotes } from "./hasher.ts";
import type { Snapshot } from "./work-tree.ts";

/** How much new text one baseline reads. The files after that get their notes in later turns. */
const BUDGET_CHARACTERS = 2 * 1024 * 1024;
const LEAST_COST = 2048;

/**
 * Git has no copy of an uncommitted file, and the guard stores no content. So a baseline notes what each one holds of
 * secrets and tests, which is enough to tell at the end of the turn whether it got worse.
 */
export function withNotes(now: Snapshot, earlier: Snapshot | undefined, edited: readonly string[] = []): Snapshot {
  const agents = new Set(edited);
  let budget = BUDGET_CHARACTERS;
  const unread: string[] = [];
  let envFile: string | undefined;
  const read = (path: string): FileNotes | undefined => {
    const text = budget > 0 ? readText(join(now.root, path), BUDGET_CHARACTERS) : undefined;
    if (text === undefined) return undefined;
    budget -= Math.max(text.length, LEAST_COST);
    envFile ??= readEnvFiles(now.root, unread);
    const secrets = findSecrets([{ path, after: text }], envFile).map(({ fingerprint }) => fingerprint);
    return { secrets: secrets.length > 0 ? secrets : undefined, tests: countTests(path, text) };
  };

  const files = new Map(now.files);
  for (const [path, state] of files) {
    const old = earlier?.files.get(path);
    if (old?.hash === state.hash) files.set(path, { ...state, notes: old.notes, own: old.own });
    else files.set(path, { ...state, notes: undefined, own: (agents.has(path) && (!old || old.own)) || undefined });
    if (state.hash !== null && !files.get(path)?.notes) unread.push(path);
  }
  for (const path of [...unread.filter(mayHoldTests), ...unread.filter((each) => !mayHoldTests(each))]) {
    const state = files.get(path);
    if (state) state.notes = read(path);
  }
  return { ...now, files };
}
