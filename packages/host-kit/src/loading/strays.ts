import { type Fields, isRecord } from "../common/values.ts";
import type { Path } from "../model/load.ts";
import { isRemark } from "./faults.ts";

/** A handler, and the object that holds its matcher. */
export interface Placed {
  path: Path;
  handler: Fields;
  group: Fields;
  groupPath: Path;
}

/** The keys under which people write what a handler does. */
export const ACTION_KEYS: readonly string[] = ["command", "url", "prompt", "tool", "script", "run", "cmd", "bash"];

/** Whatever was meant as a handler inside a malformed entry, so that it can be reported and isn't lost. */
export function strayHandlers(value: unknown, path: Path, group: Fields = {}, groupPath: Path = path): Placed[] {
  if (typeof value === "string") return [{ path, handler: { command: value }, group, groupPath }];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => strayHandlers(item, [...path, index], group, groupPath));
  }
  if (!isRecord(value)) return [];
  if (value.hooks !== undefined) return strayHandlers(value.hooks, [...path, "hooks"], value, path);

  const holder = "matcher" in value ? { group: value, groupPath: path } : { group, groupPath };
  if (ACTION_KEYS.some((key) => typeof value[key] === "string")) return [{ path, handler: value, ...holder }];
  // A misspelt `hooks`, or a map from tools to handlers.
  return Object.entries(value)
    .filter(([key, inner]) => !key.startsWith("match") && !isRemark(key) && typeof inner === "object")
    .flatMap(([key, inner]) => strayHandlers(inner, [...path, key], holder.group, holder.groupPath));
}
