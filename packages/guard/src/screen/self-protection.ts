import { guardHosts, type ToolAction } from "@canarygate/hosts/guard";
import type { GuardFinding, PlacedChange } from "../findings/finding.ts";
import type { SessionView } from "../session/session.ts";
import { partOfGuard } from "./own-files.ts";

/** A command that can touch the guard's files names one of them, or a folder above it. */
const TELLTALES = ["canarygate", "settings", "hooks.json", ...Object.keys(guardHosts).map((name) => `.${name}`)];

/** The guard is the user's, so what would change its config, its wiring or its memory is put to them. */
export async function findTamperingIfLikely(
  changes: readonly PlacedChange[],
  action: ToolAction,
  session: SessionView,
): Promise<GuardFinding[]> {
  const command = action.kind === "shell" ? action.command.toLowerCase() : "";
  const isSuspect =
    changes.some(({ file }) => partOfGuard(file, session)) || TELLTALES.some((word) => command.includes(word));
  return isSuspect ? (await import("./tampering.ts")).findTampering(changes, action, session) : [];
}
