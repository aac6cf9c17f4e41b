import { join } from "node:path";
import { namesIn, readText } from "@canarygate/files";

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

function pathsIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}
