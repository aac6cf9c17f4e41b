import { isAbsolute, resolve, sep } from "node:path";
import type { Machine } from "./options.ts";

export interface GuardHome {
  folder: string;
  sessions: string;
  /** A ledger of the guard's own faults. */
  faults: string;
  trust: string;
  /** The projects for which the user has agreed to the judge. */
  judge: string;
  /** What each installation added to a settings file. */
  receipts: string;
  /** The copy of the hook that the hosts start. */
  hook: string;
  /** The hook's compiled code. */
  cache: string;
}

export function guardHome({ home, env }: Machine): GuardHome {
  // A relative path would follow the agent from folder to folder.
  const moved = env.CANARYGATE_HOME;
  const folder = moved && isAbsolute(moved) ? resolve(moved) : resolve(home, ".canarygate");
  const inside = folder + sep;
  return {
    folder,
    sessions: `${inside}sessions`,
    faults: `${inside}faults.jsonl`,
    trust: `${inside}trust.json`,
    judge: `${inside}judge.json`,
    receipts: `${inside}receipts.json`,
    hook: `${inside}bin${sep}canarygate-hook.cjs`,
    cache: `${inside}cache`,
  };
}
