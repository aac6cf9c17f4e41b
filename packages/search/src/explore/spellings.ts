import type { Reading } from "@canarygate/scanner";

/** A made-up file or key proves nothing where the project has the same thing under a slightly different name. */

const FILLER = /^(?:is|has|current)$/;
const wordsOf = (name: string) => (name.match(/^\.|[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
const namesIn = ({ sources }: Reading, pattern = /[\w.-]+/g) =>
  sources.flatMap(({ language, text }) => (language !== "data" && text.match(pattern)) || []);

/** How the other hooks spell a file's name, if none of them spells it as this hook does. */
export function otherFileName(name: string, own: Reading, others: readonly Reading[]): string | undefined {
  const isSame = (spelt: string) => wordsOf(spelt).join("") === wordsOf(name).join("");
  const spellings = others.flatMap((other) => namesIn(other, /(?<=[/"'])[\w.-]+/g).filter(isSame));
  return spellings.includes(name) ? undefined : spellings.find((spelt) => !namesIn(own).includes(spelt));
}

/** The key of a file that differs from a missing one only in form, if the hook knows nothing of it. */
export function otherKey(missing: string, keys: readonly string[], own: Reading): string | undefined {
  const meaningOf = (key: string) =>
    wordsOf(key)
      .filter((word) => !FILLER.test(word))
      .join("");
  return keys.find((key) => meaningOf(key) === meaningOf(missing) && !namesIn(own, /\w+/g).includes(key));
}
