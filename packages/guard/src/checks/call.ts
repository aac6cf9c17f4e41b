import { shortDigest } from "@canarygate/ledger";
import { analyse } from "@canarygate/shell";
import type { FoundCheck } from "@canarygate/toolchain";
import type { SessionView } from "../session/session.ts";
import type { ShellCall } from "./find.ts";

/** Most of an agent's commands are made of these alone, and for those the tables of checks needn't be set up. */
const NEVER_CHECKS = new Set("cat cd echo find git grep head ls mkdir pwd rg sed sort tail wc which".split(" "));

export async function checksIn(call: ShellCall, session: SessionView): Promise<FoundCheck[]> {
  const isPlain =
    session.policy.checks.length === 0 &&
    analyse(call.command).commands.every(({ program }) => NEVER_CHECKS.has(program));
  return isPlain ? [] : (await import("./find.ts")).recogniseChecks(call, session);
}

/** Names a tool call in the ledger. Where the host has no id for it, its command must do. */
export const callKey = (call: string | undefined, command: string): string =>
  shortDigest(call ?? command.slice(0, 2000));
