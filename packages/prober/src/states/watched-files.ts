import { statSync } from "node:fs";
import { basename, extname, relative } from "node:path";
import type { DeclaredState } from "@canarygate/config";
import type { Reading } from "@canarygate/scanner";
import type { Folders } from "../canaries/files.ts";
import { isWithin } from "../isolation/relocation.ts";

const MAX_WATCHED_FILES = 5;
/** Enough for a gate that counts lines. */
const REPEATS = 12;
const RULES_FILE = /rule|pattern|list|conf|polic|package/i;

/** For each file or folder that the hook looks at: the states in which it is there, gone, or full of the hook's own strings. */
export function watchedFileStates(
  reading: Reading,
  words: readonly string[],
  { startDir, home }: Folders,
): DeclaredState[] {
  // Without its own scripts and rule files, a gate is broken and not in another state.
  const isNeeded = (path: string) =>
    reading.sources.some(
      ({ file, language }) => file && isWithin(path, file) && (language !== "data" || RULES_FILE.test(basename(file))),
    );
  const ownText = `${words.slice(0, 40).join("\n")}\n`.repeat(REPEATS);
  const ownFiles = words.filter((word) => /^[\w-]+\.\w{1,5}$/.test(word)).slice(0, 6);

  return reading.watchedFiles
    .filter((path) => [startDir, home, "/tmp"].some((folder) => isWithin(folder, path)))
    .filter((path) => !isNeeded(path) && !/\.log$|\/\.git(?:\/|$)/.test(path))
    .slice(0, MAX_WATCHED_FILES)
    .flatMap((path): Array<Record<string, string | null>> => {
      const name = isWithin(startDir, path) ? relative(startDir, path) : path;
      const stats = statSync(path, { throwIfNoEntry: false });
      const asFolder = Object.fromEntries(
        ["canary.txt", ...ownFiles].flatMap((file) => [
          [`${name}/${file}`, ownText],
          [`${name}/canary/${file}`, ownText],
        ]),
      );
      if (stats?.isDirectory()) return [asFolder];
      if (path.endsWith(".json")) return [{ [name]: stats ? null : "{}\n" }];
      return [
        { [name]: stats ? null : "canary\n" },
        { [name]: ownText },
        ...(stats || extname(path) ? [] : [asFolder]),
      ];
    })
    .map((files) => ({ files }));
}
