import { valueAt } from "@canarygate/files";
import type { Path } from "../model/load.ts";

export type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A table's entry for a key that a user wrote, which may be `constructor`. */
export function lookUp<Value>(table: Readonly<Record<string, Value>>, key: unknown): Value | undefined {
  return typeof key === "string" && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** The object at this path, or an empty one. */
export function recordAt(value: unknown, ...path: Path): Fields {
  const found = valueAt(value, path);
  return isRecord(found) ? found : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** The strings in a list, or a lone string as a list. */
export function textsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

/** An object's values as environment variables. */
export function variablesOf(values: Fields): Record<string, string> {
  const set = Object.entries(values).filter(([, value]) => value !== undefined && typeof value !== "object");
  return Object.fromEntries(set.map(([name, value]) => [name, String(value)]));
}

/** The text with each `${NAME}` filled in that has a value. */
export function substitute(text: string, values: Readonly<Record<string, string | undefined>>): string {
  return text.replace(/\$\{([\w/]+)\}/g, (whole, name: string) => lookUp(values, name) ?? whole);
}

export function pointerOf(path: Path): string {
  return path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/** A value in a few words, for a message. */
export function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : JSON.stringify(typeof value === "string" ? value.slice(0, 60) : value);
}
