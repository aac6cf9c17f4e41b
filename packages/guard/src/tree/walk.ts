import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Scope } from "./matters.ts";
import type { Suspects } from "./status.ts";

export const MAX_ENTRIES = 20_000;
/** With no git to ask, these names are taken for output and dependencies. Hidden folders are tools' own. */
const GENERATED = /^(dist|build|out|target|obj|coverage|htmlcov|vendor|venv|.*\.egg-info|\.(?!github$).*)$/;

export interface Walk {
  suspects: Suspects;
  /** The repositories below the folder, which the walk doesn't enter. */
  repositories: string[];
  /** It stopped at its limit. */
  isPartial: boolean;
}

export const isGenerated = (path: string): boolean =>
  path
    .split("/")
    .slice(0, -1)
    .some((name) => GENERATED.test(name));

/** Lists a folder that git doesn't know, nearest files first, in the same order every time. */
export function walk(root: string, scope: Scope): Walk {
  const found: Walk = { suspects: new Map(), repositories: [], isPartial: false };
  const folders = [""];
  let budget = MAX_ENTRIES;
  for (const folder of folders) {
    if (budget <= 0) return { ...found, isPartial: true };
    const entries = entriesOf(join(root, folder));
    if (folder !== "" && entries.some(({ name }) => name === ".git")) {
      found.repositories.push(join(root, folder.slice(0, -1)));
      continue;
    }
    for (const entry of entries.slice(0, budget)) {
      const path = folder + entry.name;
      if (!entry.isDirectory()) found.suspects.set(path, {});
      else if (!GENERATED.test(entry.name) && scope.covers(path)) folders.push(`${path}/`);
    }
    budget -= entries.length;
  }
  return { ...found, isPartial: budget < 0 };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}
