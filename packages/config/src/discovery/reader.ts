import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { realPath } from "@canarygate/files";
import type { SettingsDocument, SettingsReader } from "@canarygate/hosts";
import glob from "fast-glob";
import { readDocument } from "../documents/document.ts";
import { readVariables } from "../documents/variables.ts";
import type { World } from "../model/world.ts";

/** Deeper than anyone files their agents, and a bound on links that form a loop. */
const MAX_FOLDER_DEPTH = 6;

/** The disk as the hosts' loaders see it. Each file is read once. */
export function createReader(world: World): SettingsReader {
  const documents = new Map<string, SettingsDocument | undefined>();
  return {
    read(file) {
      if (!documents.has(file)) documents.set(file, readDocument(file, world));
      return documents.get(file);
    },
    find(folder, pattern) {
      if (!existsSync(folder)) return [];
      const found = glob.sync(pattern, { cwd: folder, deep: MAX_FOLDER_DEPTH, suppressErrors: true });
      return found.sort().map((name) => join(folder, name));
    },
    variables: readVariables,
    exists: existsSync,
    realPath,
    isProtected(file) {
      if ((world.platform ?? process.platform) === "win32") return true;
      // Under a stand-in for `/`, its owner stands in for the administrator.
      const administrator = world.systemRoot ? statSync(world.systemRoot, { throwIfNoEntry: false })?.uid : 0;
      return [file, dirname(file)].every((path) => {
        const stats = statSync(path, { throwIfNoEntry: false });
        return stats !== undefined && stats.uid === administrator && (stats.mode & 0o022) === 0;
      });
    },
  };
}
