import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

export interface WorkspacePackage {
  /** Its name without the scope. */
  name: string;
  dir: string;
  manifest: {
    name: string;
    version: string;
    exports?: Record<string, unknown>;
    dependencies?: Record<string, string>;
    devDependencies?: Record<string, string>;
  };
}

export function readRootFile(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

export const packages: WorkspacePackage[] = readdirSync(join(ROOT, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    name,
    dir: join(ROOT, "packages", name),
    manifest: JSON.parse(readRootFile(`packages/${name}/package.json`)),
  }));

export const libraries: WorkspacePackage[] = packages.filter(({ manifest }) => manifest.exports);
