import { join } from "node:path";
import { namesIn, once, readText } from "@canarygate/files";
import { hostNamed } from "@canarygate/hosts";
import type { Site } from "@canarygate/sandbox";

/**
 * The JSON files of each cached plugin that speaks of hooks at all. Which of those plugins load is for the host to
 * say, so this knows none of its rules.
 */
export function pluginFiles(pluginsFolder: string): string[] {
  const versions = pathsIn(join(pluginsFolder, "cache")).flatMap(pathsIn).flatMap(pathsIn);
  return versions.flatMap((version) => {
    const files = pathsIn(version)
      .flatMap((path) => [path, ...pathsIn(path)])
      .filter((path) => path.endsWith(".json"));
    return files.some((file) => readText(file)?.includes("hooks")) ? files : [];
  });
}

/** Every turn asks this, and the cache is searched for the first of a run. */
export const hasPlugins: (site: Site) => boolean = once(
  (site) => pluginFiles(hostNamed("codex").userPaths(site).plugins).length > 0,
);

function pathsIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}
