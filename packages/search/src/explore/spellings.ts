import { existsSync } from "node:fs";
import { extname } from "node:path";
import { once } from "@canarygate/files";
import type { Trace } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";

/** A made-up file or key proves nothing where the project has the same thing under a slightly different name. */

const EXTENSIONS = [
  [".yml", ".yaml"],
  [".json", ".jsonc", ".json5"],
];
const FILLER = /^(?:is|has|current)$/;
const wordsOf = (name: string) => (name.match(/^\.|[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
const wordsIn = (pattern: RegExp) =>
  once(
    ({ sources }: Reading) =>
      new Set(sources.flatMap(({ language, text }) => (language !== "data" && text.match(pattern)) || [])),
  );
const [namesIn, fileNamesIn, keysIn] = [wordsIn(/[\w.-]+/g), wordsIn(/(?<=[/"'])[\w.-]+/g), wordsIn(/\w+/g)];
const lettersOf = (name: string) => name.toLowerCase().replace(/(?!^\.)[^a-z\d]/g, "");

/** How the other hooks spell a file's name, if none of them spells it as this hook does. */
export function otherFileName(name: string, own: Reading, others: readonly Reading[]): string | undefined {
  if (others.some((other) => fileNamesIn(other).has(name))) return undefined;
  const letters = lettersOf(name);
  return others
    .flatMap((other) => [...fileNamesIn(other)])
    .find((spelt) => lettersOf(spelt) === letters && !namesIn(own).has(spelt));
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
