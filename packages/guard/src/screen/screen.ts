import { pathFrom, realPath, withSlashes } from "@canarygate/files";
import type { GuardAnswer, ToolAction } from "@canarygate/hosts/guard";
import type { FileChange } from "@canarygate/patterns";
import type { Session } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import type { PlacedChange } from "./objection.ts";
import { objectToTampering } from "./self-protection.ts";

/** Refuses a tool call that would write a secret, weaken tests or disarm the guard. */
export async function screen(
  changes: readonly FileChange[],
  action: ToolAction,
  session: Session,
): Promise<GuardAnswer["refusal"]> {
  const placed = changes.map((change) => place(change, session));
  const found = placed.length > 0 ? await (await import("./patterns.ts")).objectToPatterns(placed, session) : [];
  const objections = [
    ...found.filter(({ id = "", ...finding }) => !session.policy.allows({ ...finding, id })),
    ...(await objectToTampering(placed, action, session)),
  ];
  return objections.length > 0 ? (await import("./refusal.ts")).refuse(objections, session) : undefined;
}

function place(change: FileChange, session: Session): PlacedChange {
  const file = realPath(change.path);
  const root = workTreeOf(file, session);
  return { ...change, file, root, path: root === undefined ? withSlashes(file) : pathFrom(root, file) };
}
