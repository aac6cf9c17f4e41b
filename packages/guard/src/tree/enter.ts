import { findRepository } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import { isTurnOpen } from "../session/activity.ts";
import type { Session, SessionView } from "../session/session.ts";
import { hasBaseline } from "./baseline.ts";

/** The work tree of the session's project that holds a real path: its root, or a linked worktree, or none. */
export function workTreeOf(path: string, { root }: SessionView): string | undefined {
  const [repository, own] = [findRepository(path), findRepository(root)];
  const isSibling =
    repository && (own ? repository.mainCheckout === own.mainCheckout : isWithin(root, repository.root));
  if (isSibling) return repository.root;
  return isWithin(root, path) ? root : undefined;
}

/** Sees to it that the work trees which hold these paths have a baseline before a tool changes them. */
export async function enter(paths: readonly string[], session: Session): Promise<void> {
  const isUnseen = session.state.turnAt === undefined && !isTurnOpen(session.state);
  if (isUnseen && !hasBaseline(session)) (await import("./turn.ts")).startTurn(session);
  for (const root of new Set(paths.map((path) => workTreeOf(path, session)))) {
    if (root === undefined || root === session.root || session.state.worktrees.includes(root)) continue;
    (await import("./turn.ts")).watch(session, root);
    session.facts.push({ type: "worktree", root });
  }
}
