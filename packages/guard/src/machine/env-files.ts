import { existsSync } from "node:fs";
import { holdsSamples } from "@canarygate/patterns";
import { disk } from "./disk.ts";

/** The text of the files in which a project keeps its secrets: at its top, and in each folder on the way to `paths`. */
export function readEnvFiles(root: string, paths: readonly string[]): string {
  const folders = new Set([""]);
  for (const path of paths) {
    for (let end = path.indexOf("/") + 1; end > 0; end = path.indexOf("/", end) + 1) folders.add(path.slice(0, end));
  }
  return [...folders]
    .flatMap((folder) => [`${folder}.env`, `${folder}.env.local`])
    .filter((path) => existsSync(`${root}/${path}`) && !holdsSamples(path))
    .map((path) => disk.read(`${root}/${path}`) ?? "")
    .join("\n");
}
