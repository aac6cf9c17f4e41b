import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** A text that is different after anything in a folder has been made, removed or changed. Links are not followed. */
function stateOf(folder: string): string {
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    const { mode, size, ctimeMs } = lstatSync(path);
    return `${entry.name} ${mode} ${size} ${ctimeMs} ${entry.isDirectory() ? `[${stateOf(path)}]` : ""}`;
  });
  return entries.join("\n");
}

/** Gives the function that tells whether a folder is still as it is now. */
export function watchForChanges(folder: string): () => boolean {
  const before = stateOf(folder);
  return () => {
    try {
      return stateOf(folder) === before;
    } catch {
      // A hook has made a part of it unreadable.
      return false;
    }
  };
}
