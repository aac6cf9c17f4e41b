import { join, resolve } from "node:path";
import { foldersUpFrom } from "@canarygate/files";
import type { SettingsDocument } from "@canarygate/hosts";
import { findRepository } from "../files/repository.ts";
import type { World } from "../model/world.ts";
import { readDocument } from "./document.ts";

/** The nearest file of this name from `cwd` up to the git root. */
export function nearestDocument(name: string, world: Pick<World, "cwd" | "pending">): SettingsDocument | undefined {
  const cwd = resolve(world.cwd);
  const folders = foldersUpFrom(cwd);
  for (const folder of folders.slice(0, folders.indexOf(findRepository(cwd)?.root ?? cwd) + 1)) {
    const document = readDocument(join(folder, name), world);
    if (document) return document;
  }
  return undefined;
}
