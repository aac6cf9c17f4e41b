import type { LoadFault } from "../model/fault.ts";
import type { Position } from "../model/hook.ts";
import type { IgnoredCause } from "../model/permission.ts";
import type { ReadRule } from "./judge.ts";

/** `detail` is the key, the place or the error that the cause speaks of. */
export function ignoredAt(position: Position, cause: IgnoredCause, detail = ""): LoadFault {
  return { code: "permission-rules-ignored", args: { cause, detail }, position };
}

/** Marks one file's rules as not loaded. That is worth a finding only if one of them would deny or ask. */
export function ignoreRules(read: readonly ReadRule[], cause: IgnoredCause, detail?: string): LoadFault[] {
  for (const { rule } of read) rule.loaded = false;
  const first = read.find(({ rule }) => rule.outcome !== "allow")?.rule;
  return first ? [ignoredAt(first.position, cause, detail)] : [];
}
