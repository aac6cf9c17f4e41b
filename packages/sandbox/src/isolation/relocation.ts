import { escapeRegex } from "@canarygate/files";

/** Translates between real paths and a workspace's, wherever they stand in a text. */
export interface Relocation {
  inward(text: string): string;
  outward(text: string): string;
}

export function createRelocation(moves: ReadonlyArray<readonly [real: string, inside: string]>): Relocation {
  return { inward: replacer(moves), outward: replacer(moves.map(([real, inside]) => [inside, real])) };
}

function replacer(moves: ReadonlyArray<readonly [string, string]>): (text: string) => string {
  const targets = new Map(moves.filter(([from]) => from.length > 1));
  if (targets.size === 0) return (text) => text;
  // The longest first, since the project usually lies in the home.
  const folders = [...targets.keys()].sort((a, b) => b.length - a.length);
  const escaped = folders.map(escapeRegex);
  const pattern = new RegExp(`(?<![\\w.}])(?:${escaped.join("|")})(?![\\w.-])`, "g");
  return (text) => text.replace(pattern, (folder) => targets.get(folder) ?? folder);
}

/** Applies a translation to every string in a JSON value. */
export function relocateValue<Value>(value: Value, translate: (text: string) => string): Value {
  if (typeof value === "string") return translate(value) as Value;
  if (Array.isArray(value)) return value.map((item) => relocateValue(item, translate)) as Value;
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, relocateValue(item, translate)])) as Value;
}
