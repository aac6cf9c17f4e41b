import type { GuardEvent, HostName } from "@canarygate/hosts/guard";
import type { Fact } from "@canarygate/ledger";
import type { Judge } from "./judge.ts";

/** The machine as the guard may see it. Nothing is read from the process. */
export interface Machine {
  home: string;
  env: Record<string, string | undefined>;
  /** Defaults to this machine's. */
  platform?: NodeJS.Platform;
}

export interface Place extends Machine {
  cwd: string;
}

/** A `git status` that was started for one event, before the guard was loaded. */
export interface EarlyStatus {
  root: string;
  /** When it was started, in milliseconds since 1970. */
  at: number;
  /** There is no output if git failed. */
  result: Promise<{ output?: string; timedOut: boolean }>;
  /** Ends git, if it is still running. */
  stop(): void;
}

export interface GuardOptions extends Machine {
  host: HostName;
  /** Which settings started the hook. The guard may be installed in both, and then hears of each event twice. */
  entry?: "project" | "user";
  /** Replaces Jev, which is otherwise asked after `guard init --judge`. False leaves no judge at all. */
  judge?: Judge | false;
  /** What `startStatusEarly` gave for this event. */
  earlyStatus?: EarlyStatus;
  /** Is told of each event that has been recorded, with what it added to the ledger. */
  onRecord?(event: GuardEvent, facts: readonly Fact[]): void;
}
