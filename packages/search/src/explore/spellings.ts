import type { Reading } from "@canarygate/scanner";

/** A made-up file or key proves nothing where the project has the same thing under a slightly different name. */

const wordsOf = (name: string) =>
  (name.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? []).map((word) => word.toLowerCase().replace(/s$/, ""));
const mentions = ({ sources }: Reading, name: string) =>
  sources.some(({ language, text }) => language !== "data" && text.includes(name));

/** How the other hooks spell a file's name, if none of them spells it as this hook does. */
export function otherFileName(name: string, own: Reading, others: readonly Reading[]): string | undefined {
  const words = wordsOf(name).join("");
  if (others.some((other) => mentions(other, name))) return undefined;
  return others
    .flatMap(({ sources }) => sources.flatMap(({ text }) => text.match(/(?<=\/)[\w.-]{6,}/g) ?? []))
    .find((spelt) => wordsOf(spelt).join("") === words && !mentions(own, spelt));
}

/** The key of a file that has all the words of a missing one, or the other way round, if the hook knows nothing of it. */
export function otherKey(missing: string, keys: readonly string[], own: Reading): string | undefined {
  const holds = (whole: string, part: string) => wordsOf(part).every((word) => wordsOf(whole).includes(word));
  return keys.find((key) => (holds(key, missing) || holds(missing, key)) && !mentions(own, key));
}
