import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Brief } from "@canarygate/canaries";
import { escapeRegex, once } from "@canarygate/files";
import type { Trace } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";
import type { Switch } from "../evidence/evidence.ts";
import { nameOf } from "../states/project-files.ts";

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
  if (UNEXPANDED.test(name)) return { kind: "unexpanded", name };
  const place = otherPlace(path, reading, others);
  const other =
    otherFileName(basename(name), reading, others) ??
    nameWithSession(basename(name), others) ??
    (place && nameOf(place, brief));
  if (other) return { kind: "spelling", name, other };
  const [word, theirs] = otherContent(path, text, reading, others) ?? [];
  return word ? { kind: "spelling", name: `${word} in ${name}`, other: theirs } : undefined;
}

/** How the other hooks spell a file's name, if none of them spells it as this hook does. */
function otherFileName(name: string, own: Reading, others: readonly Reading[]): string | undefined {
  if (others.some((other) => fileNamesIn(other).has(name))) return undefined;
  const letters = lettersOf(name);
  return others
    .flatMap((other) => [...fileNamesIn(other)])
    .find((spelt) => lettersOf(spelt) === letters && !namesIn(own).has(spelt));
}

/** Where the other hooks write a file of this name, if none of them knows it at this path. */
function otherPlace(path: string, own: Reading, others: readonly Reading[]): string | undefined {
  const written = others.flatMap(({ writtenFiles = [] }) => writtenFiles);
  if ([...written, ...others.flatMap(({ watchedFiles }) => watchedFiles), ...(own.writtenFiles ?? [])].includes(path))
    return undefined;
  return written.find((other) => basename(other) === basename(path) && !own.watchedFiles.includes(other));
}

/** A name that lacks the session's id, where another hook, which reads that id, has the same name with something after it. */
function nameWithSession(name: string, others: readonly Reading[]): string | undefined {
  const [, start = "", end] = /^(.{3,}[-_])(?:default|unknown|none)?(\.\w+)?$/.exec(name) ?? [];
  const knowsSession = ({ fields }: Reading) => fields.some((field) => /^session_?id$/i.test(field));
  const goesOn = new RegExp(`${escapeRegex(start)}["']? ?[$\\{+]`);
  const isWriter = (other: Reading) => knowsSession(other) && other.sources.some(({ text }) => goesOn.test(text));
  return start && others.some(isWriter) ? `${start}SESSION_ID${end ?? ""}` : undefined;
}

/** The key or the word that the hooks which write a file have in place of one in its made-up text. */
function otherContent(
  path: string,
  text: string,
  own: Reading,
  others: readonly Reading[],
): [made: string, other: string] | undefined {
  const writers = others.filter(({ writtenFiles }) => writtenFiles?.includes(path));
  const theirs = writers.flatMap((writer) => [...keysIn(writer)]);
  const wholeWords = writers.flatMap(({ literals }) => literals.map((literal) => literal.text.trim()));
  const sharesStem = (word: string) => (other: string) =>
    /^\w{4,}$/.test(other) && !keysIn(own).has(other) && lettersOf(word).startsWith(lettersOf(other));
  for (const word of text.match(/\w+/g)?.filter((one) => !theirs.includes(one)) ?? []) {
    const other =
      word === text.trim()
        ? wholeWords.find(sharesStem(word))
        : text.includes(`"${word}":`) && otherKey(word, theirs, own);
    if (other) return [word, other];
  }
  return undefined;
}

/** The key of a file that differs from a missing one only in form, if the hook knows nothing of it. */
export function otherKey(missing: string, keys: readonly string[], own: Reading): string | undefined {
  const meaningOf = (key: string) =>
    wordsOf(key)
      .filter((word) => !FILLER.test(word))
      .join("");
  return keys.find((key) => meaningOf(key) === meaningOf(missing) && !keysIn(own).has(key));
}

/** The file that the project has in place of a missing one, under another extension of its format, and that the hook never asked for. */
export function otherExtension(path: string, trace: Trace): string | undefined {
  const isAskedFor = (other: string) => trace.some((event) => event.kind === "path" && event.path === other);
  const extension = extname(path);
  const others = EXTENSIONS.find((group) => group.includes(extension))?.filter((other) => other !== extension);
  return others
    ?.map((other) => path.slice(0, -extension.length) + other)
    .find((other) => existsSync(other) && !isAskedFor(other));
}
