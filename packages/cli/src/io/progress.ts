import type { Progress } from "@canarygate/prober";
import { escapeText } from "@canarygate/report";
import { isRichTerminal } from "./terminal.ts";

const ERASE_LINE = "\r\u001b[K";
let showing = false;

/** One line on stderr that replaces itself. Only a terminal gets it. */
export function showProgress({ done, total, id }: Progress): void {
  if (!isRichTerminal(process.stderr, process.env)) return;
  // ASCII alone, so that its length is its width: a line that wrapped could not be erased.
  const line = escapeText(`[${done}/${total}] ${id}`).replace(/[^ -~]/gu, "?");
  process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  showing = true;
}

export function clearProgress(): void {
  if (showing) process.stderr.write(ERASE_LINE);
  showing = false;
}
