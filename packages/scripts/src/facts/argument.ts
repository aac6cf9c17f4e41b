import type { Text } from "@canarygate/shell";
import type { Start } from "./facts.ts";
import type { Site } from "./site.ts";
import { HOLE, soleText, textsOf, textValue, type Value } from "./value.ts";

/** One word of a command. `text` is its first possibility, and `exact` says that it is the only one. */
export interface Argument extends Text {
  value: Value;
  site: Site;
  unquoted?: Start["unquoted"];
}

export function argumentOf(value: Value, site: Site): Argument {
  const sole = soleText(value);
  const texts = textsOf(value).map(({ text }) => text);
  return { text: sole ?? texts.find(Boolean) ?? HOLE, exact: sole !== undefined, value, site };
}

/** An option's value: a word of its own, or the end of the option's. */
export function optionValue(given: Text, command: Site): Argument {
  return "value" in given ? (given as Argument) : argumentOf(textValue(given.text), command);
}
