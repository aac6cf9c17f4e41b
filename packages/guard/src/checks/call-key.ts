import type { ToolAction } from "@canarygate/hosts/guard";
import { shortDigest } from "@canarygate/ledger";

/** Names a tool call in the ledger. Where the host has no id for it, its command must do. */
export function callKey({ call, action }: { call?: string; action: ToolAction }): string {
  return shortDigest(call ?? (action.kind === "shell" ? action.command.slice(0, 2000) : ""));
}
