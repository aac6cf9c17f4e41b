import { existsSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import type { Brief } from "@canarygate/canaries";
import { escapeRegex, isWithin, once } from "@canarygate/files";
import type { Trace } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";
import type { Switch } from "../evidence/evidence.ts";
import { isSettings, nameOf } from "../states/project-files.ts";

/** A made-up file or key proves nothing where the project has the same thing under a slightly different name. */

const EXTENSIONS = [
  [".yml", ".yaml"],
  [".json", ".jsonc", ".json5"],
];
/** What is left in a path where a script meant the home folder or a value to be put in. */
const UNEXPANDED = /(?:^|\/)~\/|\$[{A-Z]|\{\w[^}]*\}|"/;
const FILLER = /^(?:is|has|current)$/;
const wordsOf = (name: string) => (name.match(/^\.|[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
const wordsIn = (pattern: RegExp) =>
  once(
    ({ sources }: Reading) =>
      new Set(sources.flatMap(({ language, text }) => (language !== "data" && text.match(pattern)) || [])),
  );
const [namesIn, fileNamesIn, keysIn] = [wordsIn(/[\w.-]+/g), wordsIn(/(?<=[/"'])[\w.-]+/g), wordsIn(/\w+/g)];
const lettersOf = (name: string) => name.toLowerCase().replace(/(?!^\.)[^a-z\d]/g, "");

/** Why nothing in the project would make this file with this text, if the hook has got one of them wrong. */
export function misnamed(
  path: string,
  text: string,
  brief: Brief,
  others: readonly Reading[],
): Omit<Switch, "seen"> | undefined {
  const { reading } = brief;
  const name = nameOf(path, brief);
  // A template's folder may really have such a name.
  if (UNEXPANDED.test(existsSync(dirname(path)) ? basename(name) : name)) return { kind: "unexpanded", name };
  const place = otherPlace(path, reading, others);
  const other =
    otherFileName(basename(name), reading, others) ??
    nameWithSession(basename(name), others) ??
    (place && nameOf(place, brief));
  if (other) return { kind: "spelling", name, other };
  const theirs = others.flatMap((one) => (one.writtenFiles?.includes(path) ? [...keysIn(one)] : []));
  for (const key of text.match(/(?<=")\w+(?=":)/g) ?? []) {
    const spelt = theirs.includes(key) ? undefined : otherKey(key, theirs, reading);
    if (spelt) return { kind: "spelling", name: `${key} in ${name}`, other: spelt };
  }
  return undefined;
}

/** How the other hooks spell a file's name, if none of them spells it as this hook does. */
function otherFileName(name: string, own: Reading, others: readonly Reading[]): string | undefined {
  if (others.some((other) => fileNamesIn(other).has(name))) return undefined;
  const letters = lettersOf(name);
  return others
    .flatMap((other) => [...fileNamesIn(other)])
    .find((spelt) => lettersOf(spelt) === letters && !namesIn(own).has(spelt));
}

/** Where the other hooks write a file that this one looks for beside its own script. */
function otherPlace(path: string, own: Reading, others: readonly Reading[]): string | undefined {
  const isKnown = [own, ...others].some(({ writtenFiles }) => writtenFiles?.includes(path));
  if (isKnown || !own.sources.some(({ file }) => file && dirname(file) === dirname(path))) return undefined;
  return others
    .flatMap(({ writtenFiles = [] }) => writtenFiles)
    .find(
      (other) =>
        basename(other) === basename(path) && isWithin(dirname(other), path) && !own.watchedFiles.includes(other),
    );
}

/** A name that ends in nothing or in a default, where another hook ends it in the session's id. */
function nameWithSession(name: string, others: readonly Reading[]): string | undefined {
  const [, start, end = ""] = /^(.{3,}[-_])(?:default|unknown|none)?(\.\w+)?$/.exec(name) ?? [];
  if (!start) return undefined;
  const withId = new RegExp(`${escapeRegex(start)}["']? ?[$\\{+][^}/\\n]{0,24}(?:session|sid)`, "i");
  const isWriter = ({ fields, sources }: Reading) =>
    fields.some((field) => /^session_?id$/i.test(field)) && sources.some(({ text }) => withId.test(text));
  return others.some(isWriter) ? `${start}SESSION_ID${end}` : undefined;
}

/** The key of a file that differs from a missing one only in form, if the hook knows nothing of it. */
export function otherKey(missing: string, keys: readonly string[], own: Reading): string | undefined {
  const meaningOf = (key: string) =>
    wordsOf(key)
      .filter((word) => !FILLER.test(word))
      .join("");
  return keys.find((key) => meaningOf(key) === meaningOf(missing) && !keysIn(own).has(key));
}

/** The file that the project has in place of missing settings which the hook opened, under another extension of their format. */
export function otherExtension(path: string, trace: Trace): string | undefined {
  const asked = trace.filter((event) => event.kind === "path");
  const isAskedFor = (other: string) => asked.some((event) => event.path === other);
  if (!isSettings(path) || !asked.some((event) => event.path === path && event.use === "read")) return undefined;
  const extension = extname(path);
  const others = EXTENSIONS.find((group) => group.includes(extension))?.filter((other) => other !== extension);
  return others
    ?.map((other) => path.slice(0, -extension.length) + other)
    .find((other) => existsSync(other) && !isAskedFor(other));
}
