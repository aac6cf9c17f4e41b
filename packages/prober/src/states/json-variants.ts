import type { Reading } from "@canarygate/scanner";
import { holdsList, holdsObject, keysRead, valuesCompared } from "../canaries/keys.ts";
import { mentions } from "../intent.ts";

/** Gives a key that the hook reads a value. `old` is the one in the project's file, if it has one. */
type Choice = (key: string, old?: unknown) => unknown;
type Fields = Record<string, unknown>;

const MAX_KEYS = 20;
const MAX_WORDS = 3;
const MAX_DEPTH = 8;
const LARGE_NUMBER = 999;
const COMPARES_NUMBERS = /-[gl][te]\b|\s[<>]=? *\d/;

/** Other contents for a JSON file in which a hook keeps or finds a state, the likeliest to change its mind first. */
export function jsonVariants(reading: Reading, words: readonly string[], text = "{}"): string[] {
  const keys = keysRead(reading).slice(0, MAX_KEYS);
  const current = parse(text);
  const absent = keys.filter((key) => !text.includes(`"${key}"`));
  const leaves = keys.filter((key) => !holdsList(reading, key) && !holdsObject(reading, key));
  const variants = choicesFor(reading, words).map((choose) => {
    // Nothing tells which keys go with which, so each object that is made up has them all.
    const item = Object.fromEntries(leaves.map((key) => [key, choose(key)]));
    const invented = absent.map((key) => [key, holdsList(reading, key) ? [item] : (item[key] ?? item)]);
    const changed = rewrite(current, (key, old) => (keys.includes(key) ? choose(key, old) : old), item);
    return isObject(changed) ? { ...Object.fromEntries(invented), ...changed } : changed;
  });
  return [...new Set(variants.map((variant) => `${JSON.stringify(variant)}\n`))];
}

/** The value with each leaf chosen anew, and with `item` in each empty list. */
function rewrite(root: unknown, choose: Choice, item: Fields): unknown {
  const visit = (value: unknown, key: string, depth: number): unknown => {
    if (depth > MAX_DEPTH) return value;
    if (Array.isArray(value)) return value.length > 0 ? value.map((one) => visit(one, key, depth + 1)) : [item];
    if (!isObject(value)) return choose(key, value);
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, visit(one, name, depth + 1)]));
  };
  return visit(root, "", 0);
}

/** Each key as the hook compares it or otherwise, with the rest all on or all off. Then the hook's own words. */
function choicesFor(reading: Reading, words: readonly string[]): Choice[] {
  const level = (isOn: boolean, old: unknown) => {
    if (typeof old === "number") return isOn ? LARGE_NUMBER : 0;
    return typeof old === "string" ? old : isOn;
  };
  const choice =
    (isEqual: boolean, isOn: boolean, usual?: number): Choice =>
    (key, old) => {
      const [compared] = valuesCompared(reading, key);
      if (compared === undefined) return level(isOn, old ?? usual);
      if (isEqual) return compared;
      return typeof compared === "string" ? "other" : level(!compared, compared);
    };
  const asWord =
    (word: string): Choice =>
    (_, old) =>
      typeof old === "string" ? word : (old ?? word);
  return [
    ...[true, false].flatMap((isOn) => [choice(true, isOn), choice(false, isOn)]),
    ...(mentions(reading, COMPARES_NUMBERS) ? [choice(true, true, 1), choice(true, false, 1)] : []),
    ...words.slice(0, MAX_WORDS).map(asWord),
  ];
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
