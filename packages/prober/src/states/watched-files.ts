import { statSync } from "node:fs";
import { basename, extname, relative } from "node:path";
import { type DeclaredState, readFile } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import type { Reading } from "@canarygate/scanner";
import { NOTORIOUS } from "../canaries/catalogue.ts";
import type { Brief } from "../canaries/targets/target.ts";
import { mentions } from "../intent.ts";
import { jsonVariants } from "./json-variants.ts";

const MAX_WATCHED_FILES = 5;
const MAX_WORDS = 40;
const MAX_VALUES = 3;
const MAX_NAMES = 6;
/** Enough for a gate that counts lines. */
const REPEATS = 12;
const RULES_FILE = /rule|pattern|list|conf|polic|package|deny|denied|blocked|allowed|banned|forbid|protected/i;
const LOG = /[./]logs?$/;
const FILE_TEST = /(?:\[|test|!) -[efs] |exists|is_?file/i;

/** The files that the hook looks at, less its logs, scripts and rules: without the last two it is broken, and not in another state. */
function stateFiles({ watchedFiles, sources }: Reading): string[] {
  const needed = sources.flatMap(({ file, language, text }) =>
    file && (language !== "data" || RULES_FILE.test(basename(file)) || NOTORIOUS.test(text)) ? file : [],
  );
  return watchedFiles.filter((path) => !LOG.test(path) && !needed.some((file) => isWithin(path, file)));
}

/** Whether it goes by files that may come and go, including those that are named after the session. */
export function keepsNotes(reading: Reading): boolean {
  const bySession = reading.fields.includes("session_id") && mentions(reading, FILE_TEST);
  return stateFiles(reading).length > 0 || bySession;
}

/** For each file or folder that the hook looks at: the states in which it is there, gone, or holds the hook's own strings. */
export function watchedFileStates({ reading, startDir, home }: Brief, words: readonly string[]): DeclaredState[] {
  const ownText = `${words.slice(0, MAX_WORDS).join("\n")}\n`.repeat(REPEATS);
  const values = words.filter((word) => /^[\w-]+$/.test(word)).slice(0, MAX_VALUES);
  const ownNames = words.filter((word) => /^[\w-]+\.\w{1,5}$/.test(word)).slice(0, MAX_NAMES);

  const contentsOf = (path: string): Array<string | null> => {
    const file = readFile(path);
    const text = file.status === "read" ? file.text : undefined;
    const exists = file.status !== "missing";
    if (path.endsWith(".json")) return [exists ? null : "{}\n", ...jsonVariants(reading, values, text)];
    return [exists ? null : "canary\n", ownText, ...[...values, "999"].map((value) => `${value}\n`)];
  };
  const statesOf = (path: string): DeclaredState[] => {
    const name = isWithin(startDir, path) ? relative(startDir, path) : path;
    const stats = statSync(path, { throwIfNoEntry: false });
    const inside = ["canary.txt", ...ownNames].flatMap((file) => [`${name}/${file}`, `${name}/canary/${file}`]);
    const asFolder = { files: Object.fromEntries(inside.map((file) => [file, ownText])) };
    if (stats?.isDirectory()) return [asFolder];
    const asFile = contentsOf(path).map((text) => ({ files: { [name]: text } }));
    return stats || extname(path) ? asFile : [...asFile, asFolder];
  };

  const states = stateFiles(reading)
    .filter((path) => [startDir, home, "/tmp"].some((folder) => isWithin(folder, path)))
    .filter((path) => !/\/\.git(?:\/|$)/.test(path))
    .slice(0, MAX_WATCHED_FILES)
    .map(statesOf);
  // Whether each is there matters more often than what any holds.
  return [...states.flatMap((list) => list.slice(0, 1)), ...states.flatMap((list) => list.slice(1))];
}
