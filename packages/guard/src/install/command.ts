import type { GuardHost } from "@canarygate/hosts/guard";
import { quote } from "@canarygate/shell";
import { guardHome } from "../home.ts";
import type { Machine } from "../options.ts";

const STALE = { systemMessage: "canarygate: the guard could not start, so it is off. Run: canarygate guard init" };

/**
 * Starts our own copy of the hook through whichever `node` is on the PATH. If either is gone it still answers, because
 * some agents take a hook that fails for a refusal.
 */
export function hookCommand(host: GuardHost, machine: Machine): string {
  const { hook } = guardHome(machine);
  const isWindows = (machine.platform ?? process.platform) === "win32";
  const path = isWindows ? hook.replaceAll("\\", "/") : hook;
  // Neither cmd nor Windows PowerShell has a form of `||` that the other reads.
  if (isWindows && !host.posixOnWindows) return `node "${path}" --host ${host.name}`;
  return `node ${quote(path)} --host ${host.name} || echo ${quote(JSON.stringify(STALE))}`;
}
