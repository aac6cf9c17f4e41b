import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { escapeRegex, searchPath } from "@canarygate/files";
import type { Relocation } from "../isolation/relocation.ts";
import type { Site } from "../isolation/workspace.ts";

/**
 * Many hooks keep a log or their state at a fixed path such as `/tmp/hook.log`. A sandbox around a copy denies that, and a
 * copy alone would litter the real folder, so such paths lead to the copy's own temporary folder.
 */

/** A name below `/tmp`, or the start of one that is computed. A pattern such as `/tmp/*` is not a path in use. */
const FIXED_PATH = /(?<=["'`=> ])\/tmp\/([\w.-]{3,}|[${])/g;

/** How the names below `/tmp` start that these texts use, except those that lead to something which hooks need to see. */
export function fixedNames(texts: readonly string[], site: Site, scratch: string): string[] {
  const needed = [site.project, site.home, scratch, ...(site.programs ?? []), ...searchPath(site.env)];
  const outside = site.files.map(dirname).filter((folder) => folder !== "/tmp" && existsSync(folder));
  const names = texts.flatMap((text) => [...text.matchAll(FIXED_PATH)].map(([, name = ""]) => name));
  return [...new Set(names)].filter((name) => ![...needed, ...outside].some((path) => path.startsWith(`/tmp/${name}`)));
}

/** Adds those names to a relocation. It applies to calls as well as scripts, so a gate that compares the two still matches. */
export function withFixedPaths(relocation: Relocation, names: readonly string[], temporary: string): Relocation {
  if (names.length === 0) return relocation;
  const fixed = new RegExp(`(?<![\\w.}/-])/tmp(?=/(?:${names.map(escapeRegex).join("|")}))`, "g");
  return {
    inward: (text) => relocation.inward(text).replace(fixed, () => temporary),
    outward: (text) => relocation.outward(text.replaceAll(`${temporary}/`, "/tmp/")),
  };
}
