import { escapeText } from "@canarygate/report";
import { clearProgress } from "./progress.ts";

export function canAsk(): boolean {
  // stdin comes last, as it takes milliseconds to set up.
  return process.stderr.isTTY === true && process.stdin.isTTY === true;
}

/** A yes-or-no question on stderr. Anything but yes is no, the end of input and an abort included. */
export async function ask(question: string, signal?: AbortSignal): Promise<boolean> {
  const { createInterface } = await import("node:readline");
  if (process.stdin.readableEnded) return false;
  clearProgress();
  process.stderr.write(`${escapeText(question)} [y/N] `);
  // The terminal stays in line mode, where Ctrl-C is still a signal.
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  const answer = await new Promise<string>((resolve) => lines.once("line", resolve).once("close", () => resolve("")));
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
