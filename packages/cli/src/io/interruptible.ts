import { constants } from "node:os";
import { Failure } from "../exit/failure.ts";
import { clearProgress } from "./progress.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Turns a signal into an abort, and waits for the work to clean up. Further signals change nothing: launchers such as
 * npx pass on a Ctrl-C that the terminal has already sent.
 */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals) => controller.abort(new Failure("interrupted", 128 + constants.signals[name]));
  for (const name of SIGNALS) process.on(name, abort);
  try {
    const result = await work(controller.signal);
    controller.signal.throwIfAborted();
    return result;
  } catch (error) {
    throw controller.signal.reason ?? error;
  } finally {
    for (const name of SIGNALS) process.off(name, abort);
    clearProgress();
  }
}
