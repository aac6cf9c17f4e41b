import { isAbsolute, join } from "node:path";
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
  const folder =
    env.CANARYGATE_HOME && isAbsolute(env.CANARYGATE_HOME) ? env.CANARYGATE_HOME : join(home, ".canarygate");
  return {
    folder,
    sessions: join(folder, "sessions"),
    faults: join(folder, "faults.jsonl"),
    trust: join(folder, "trust.json"),
    judge: join(folder, "judge.json"),
    receipts: join(folder, "receipts.json"),
    hook: join(folder, "bin", "canarygate-hook.cjs"),
    cache: join(folder, "cache"),
  };
}
