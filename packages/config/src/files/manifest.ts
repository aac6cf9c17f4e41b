import { join } from "node:path";
import { parseJson } from "@canarygate/files";
import { readFile } from "./read-file.ts";

export interface Manifest {
  name?: string;
  version?: string;
  bin?: string | Record<string, string>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

/** A folder's `package.json`. One that is missing or broken is empty. */
export function readManifest(folder: string): Manifest {
  const content = readFile(join(folder, "package.json"));
  return (content.status === "read" && (parseJson(content.text) as Manifest | undefined)) || {};
}

/** The files that a package's programs start, by the programs' names. */
export function programsOf({ name = "", bin = {} }: Manifest): Record<string, string> {
  return typeof bin === "string" ? { [name]: bin } : { ...bin };
}
