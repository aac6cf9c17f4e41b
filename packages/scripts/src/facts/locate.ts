import { basename, dirname, extname, isAbsolute, join, resolve } from "node:path";
import { nearest } from "@canarygate/hosts";
import type { Argument } from "./argument.ts";
import { pathsOf } from "./data.ts";
import type { PathFault, Start } from "./facts.ts";
import type { Files } from "./files.ts";
import type { Process } from "./process.ts";
import type { Reader, Surroundings } from "./reader.ts";
import { textAt } from "./site.ts";
import { textsOf } from "./value.ts";

export interface Located {
  start: Start;
  /** The script that the word names or, if that is missing, the one that was meant. */
  file: string;
  text?: string;
}

/** What a JavaScript runtime adds to a path, in turn, to find a file. */
export const SCRIPT_ENDINGS: readonly string[] = ["", ".js", ".ts", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"];

/** Finds the script that a word names with one of `endings`, and records the attempt. Undefined where only a run could tell the path. */
export function locateScript(
  reader: Reader,
  process: Process,
  word: Argument,
  how: Start["how"],
  endings: readonly string[] = [""],
): Located | undefined {
  const { around } = reader;
  const { files } = around;
  const paths = pathsOf(process, word.value);
  const named = paths.flatMap((path) => endings.map((ending) => path + ending));
  const file = named.find((path) => files.isFile(path)) ?? (paths.length === word.value.length ? paths[0] : undefined);
  // The shell may expand a wildcard to the script.
  if (!file || (/[*?[]/.test(word.text) && !files.isFile(file))) return undefined;

  const content = files.read(file);
  const unset = textsOf(word.value)[0]?.unset;
  const start: Start = {
    word: word.text,
    site: word.site,
    how,
    file,
    state: "ready",
    unset,
    command: process.caller,
    unquoted: word.unquoted,
    relative: !isAbsolute(word.text) && !process.folder.chosen,
    exits: [],
    ...reader.now(),
  };
  if (content.status === "missing") {
    start.state = "missing";
    start.meant = findMeant(around, file, word, unset);
  } else if (content.status === "unreadable" && content.why === "directory") start.state = "folder";
  else if (how === "direct" && !content.executable && files.platform !== "win32" && file !== around.makesExecutable)
    start.state = "not-executable";
  else if (content.status === "unreadable" && content.why === "denied" && how !== "direct") start.state = "unreadable";
  reader.facts.starts.push(start);

  const read = start.meant?.file ?? file;
  return { start, file: read, text: files.text(read) };
}

function findMeant(around: Surroundings, file: string, word: Argument, unset: string | undefined): Start["meant"] {
  const { files, startDir, projectRoot, settingsDir } = around;
  const expanded = resolve(
    startDir,
    word.text.replace(/\$\{?(\w+)\}?/g, (whole, name) => around.env[name] ?? whole),
  );
  if (/^'[^'"`\\]*\$[^'"`\\]*'[^'"]*$/.test(textAt(word.site)) && files.isFile(expanded))
    return { file: expanded, cause: "single-quotes" };
  const written = textAt(word.site).replace(/["']/g, "");
  const path = written.includes("\\") ? written.replaceAll("\\", "/") : file.replaceAll("'", "");
  const parts = path.split("/").filter(Boolean);
  const tails = parts.map((_, index) => join(...parts.slice(index)));
  const roots = [startDir, projectRoot, settingsDir, join(settingsDir, "hooks")];
  const moved = tails
    .flatMap((tail) => roots.map((root) => resolve(root, tail)))
    .find((candidate) => files.isFile(candidate));

  let cause: PathFault =
    [projectRoot, around.env.HOME ?? projectRoot].some((own) => file.startsWith(own)) || !isAbsolute(word.text)
      ? "folder"
      : "foreign";
  if (unset) cause = "unset";
  else if (word.text.includes("'")) cause = "quotes";
  else if (written.includes("\\")) cause = "backslashes";
  if (moved) return { file: moved, cause };
  const similar = nearestName(files, file);
  return similar ? { file: similar, cause: "spelling" } : undefined;
}

/** A file beside this one whose name differs by its extension, or by a letter or two. */
function nearestName(files: Files, file: string): string | undefined {
  const stem = (name: string) => basename(name, extname(name));
  const others = files
    .list(dirname(file))
    .map((name) => join(dirname(file), name))
    .filter((path) => files.isFile(path));
  const meant = nearest(stem(file), others.map(stem));
  return others.find((other) => stem(other) === meant);
}
