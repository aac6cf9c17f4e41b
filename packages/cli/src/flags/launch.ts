import { declareGuard } from "@canarygate/guard";
import type { AuditOptions, LaunchOptions } from "@canarygate/prober";
import { AuditError } from "@canarygate/prober";
import type { IsolationMode } from "@canarygate/sandbox";
import { type Command, Option } from "commander";
import { Failure } from "../exit/failure.ts";
import { ask, canAsk } from "../io/ask.ts";
import { interruptible } from "../io/interruptible.ts";
import { showProgress } from "../io/progress.ts";
import { type DiscoveryFlags, scanOptionsOf } from "./discovery.ts";
import { parseMarker, parseSeconds } from "./values.ts";

export interface LaunchFlags extends DiscoveryFlags {
  isolation: IsolationMode;
  timeout?: number;
  observers?: boolean;
  marker?: string;
}

const ISOLATION_MODES: IsolationMode[] = ["auto", "sandbox", "copy"];

/** The flags that say how hooks are run. */
export function addLaunchFlags(command: Command): Command {
  const isolation = new Option(
    "--isolation <mode>",
    "an OS sandbox, the best that there is, or a throwaway copy, which runs even untrusted hooks unconfined",
  );
  return command
    .optionsGroup("Running hooks:")
    .addOption(isolation.choices(ISOLATION_MODES).default("auto"))
    .option("--timeout <seconds>", "the longest that one launch of a hook may take", parseSeconds)
    .option("--observers", "run observers even without a sandbox")
    .option("--marker <text>", "the canary marker, in place of a random one", parseMarker);
}

function trustQuestion(project: string): string {
  return `You haven't trusted ${project} in its host, and its hooks would run without a sandbox. Run them?`;
}

/** Does work that runs hooks: it can be interrupted, may ask about trust, and its known failures get no stack. */
export async function launching<Result>(
  flags: LaunchFlags,
  work: (options: LaunchOptions) => Promise<Result>,
): Promise<Result> {
  // `verify` sets up isolation twice, and the user is asked once.
  let answer: Promise<boolean> | undefined;
  try {
    return await interruptible((signal) =>
      work({
        ...scanOptionsOf(flags),
        isolation: flags.isolation,
        timeoutMs: flags.timeout && Math.ceil(flags.timeout * 1000),
        observers: flags.observers,
        confirm: canAsk()
          ? (project) => {
              answer ??= ask(trustQuestion(project), signal);
              return answer;
            }
          : undefined,
        signal,
      }),
    );
  } catch (error) {
    throw error instanceof AuditError ? new Failure(error.message) : error;
  }
}

/** As `launching`, for work that audits every hook, the guard's own included. */
export async function auditing<Result>(
  flags: LaunchFlags,
  work: (options: AuditOptions) => Promise<Result>,
): Promise<Result> {
  return launching(flags, (options) =>
    work({ ...options, marker: flags.marker, declare: declareGuard, onProgress: showProgress }),
  );
}
