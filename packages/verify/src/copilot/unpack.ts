import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { TurnSetup } from "../session/driver.ts";

const UNPACK_TIMEOUT_MS = 120_000;
const unpacking = new Map<string, Promise<void>>();

/**
 * The host unpacks over 200 MB of itself into every new home. This has it do so once, inside a workspace, and moves the
 * result to where all later sessions can read it. It returns the variable that points there, or none if that failed.
 */
export async function unpackedOnce({ workspace, program }: TurnSetup): Promise<Record<string, string>> {
  const { isolated, shelf } = workspace;
  const cache = join(shelf, "copilot-cache");
  const unpack = async () => {
    // Only this folder can be written inside a workspace and seen from outside.
    const target = join(isolated.traces, "copilot");
    const env = { COPILOT_OFFLINE: "true", COPILOT_PKG_CACHE_HOME: target };
    await workspace.run(program, ["--no-auto-update", "--help"], env, UNPACK_TIMEOUT_MS);
    if (existsSync(target)) renameSync(target, cache);
  };
  if (!unpacking.has(shelf)) unpacking.set(shelf, unpack());
  await unpacking.get(shelf);
  return existsSync(cache) ? { COPILOT_PKG_CACHE_HOME: cache } : {};
}
