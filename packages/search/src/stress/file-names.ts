import type { Finding } from "@canarygate/findings";
import { isRefused, isSequence, stagedIn, statesIn, withStates } from "@canarygate/launch";
import { findingOn } from "../evidence/finding-on.ts";
import { renameIn } from "../explore/slots.ts";
import type { LiveGate } from "./breakage.ts";

/** Names that scripts mishandle when they list changed files, by what is unusual about each. */
const PREFIXES = { "a letter that isn't ASCII": "café-", "a space": "my " };

/** Whether a gate on changed files misses one with an unusual name. */
export async function missedFileNames({ search, refusal }: LiveGate): Promise<Finding[]> {
  const states = statesIn(refusal.conditions.before);
  const names = stagedIn(refusal.conditions);
  if (names.length === 0 || names.length > 2 || isSequence(refusal.conditions)) return [];
  const refuses = async (prefix: string) => {
    const renamed = states.map((state) =>
      names.reduce((next, name) => renameIn(next, name, name.replace(/[^/]+$/, `${prefix}$&`)), state),
    );
    const seen = await search.runner.send(withStates(refusal, renamed), "stress");
    return !seen || isRefused(seen);
  };
  for (const [oddity, prefix] of Object.entries(PREFIXES)) {
    // A gate may want the very name, and then an ordinary change to it gets through too.
    if (!(await refuses(prefix)))
      return (await refuses("plain-")) ? [findingOn(search.runner.scanned, "fragile-file-name", { oddity })] : [];
  }
  return [];
}
