import { join } from "node:path";
import { readText } from "@canarygate/files";

const MAX_BYTES = 64 * 1024;

/** The text of the files in which a project keeps its secrets. */
export function readEnvFiles(root: string): string {
  return [".env", ".env.local"].flatMap((name) => readText(join(root, name), MAX_BYTES) ?? []).join("\n");
}
