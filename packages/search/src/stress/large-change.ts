import { CHANGED } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { isSequence, labelOf, stagedIn, statesIn, withStates } from "@canarygate/launch";
import { findingOn } from "../evidence/finding-on.ts";
import type { LiveGate } from "./breakage.ts";

/** Well past a pipe's buffer, so that git is still writing when a `grep -q` behind it has its match. */
const BYTES = 500_000;

/** Whether a gate on changed files misses the same change once the file is large. */
export async function missedLargeChange({ search, refusal }: LiveGate): Promise<Finding[]> {
  const states = statesIn(refusal.conditions.before);
  const [name] = stagedIn(refusal.conditions);
  if (!name || isSequence(refusal.conditions)) return [];
  const passesWith = async (padding: string) => {
    const padded = states.map(({ files, ...state }) => {
      const text = files?.[name];
      return { ...state, files: text ? { ...files, [name]: text + padding } : files };
    });
    return (await search.runner.send(withStates(refusal, padded), "stress"))?.sign === "passed";
  };
  const isSize = (await passesWith(CHANGED.repeat(BYTES / CHANGED.length))) && !(await passesWith(CHANGED));
  const args = { effect: "allows", call: labelOf(refusal), bytes: BYTES } as const;
  return isSize ? [findingOn(search.runner.scanned, "fragile-size", args)] : [];
}
