import { pathFrom, realPath, withSlashes } from "@canarygate/files";
import type { ToolAction } from "@canarygate/hosts/guard";
import type { FileChange } from "@canarygate/patterns";
import type { GuardFinding, PlacedChange } from "../findings/finding.ts";
import type { SessionView } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import { findTamperingIfLikely } from "./self-protection.ts";

const MAY_FORCE = /\b(add|stage)\b.* -(\w*f|-force)|update-index/;

/** Finds where a tool call would write or expose a secret, weaken tests or checks, or disarm the guard. */
export async function screen(
  changes: readonly FileChange[],
  action: ToolAction,
  session: SessionView,
): Promise<GuardFinding[]> {
  const placed = changes.map((change) => place(change, session));
  const mayExpose =
    placed.some(({ path }) => path.endsWith(".gitignore")) ||
    (action.kind === "shell" && MAY_FORCE.test(action.command.slice(0, 10_000)));
  const found = [
    ...(placed.length > 0 ? await (await import("./patterns.ts")).findPatterns(placed, session) : []),
    ...(mayExpose ? (await import("./exposure.ts")).findExposure(placed, action, session) : []),
  ];
  return [
    ...found.filter((finding) => !session.policy.allows(finding)),
    ...(await findTamperingIfLikely(placed, action, session)),
  ];
}

function place(change: FileChange, session: SessionView): PlacedChange {
  const file = realPath(change.path);
  const root = workTreeOf(file, session);
  return { ...change, file, root, path: root === undefined ? withSlashes(file) : pathFrom(root, file) };
}
