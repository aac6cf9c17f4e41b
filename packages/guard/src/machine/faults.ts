import { renameSync, statSync } from "node:fs";
import { append } from "@canarygate/ledger";
import { guardHome } from "./home.ts";
import type { Machine } from "./options.ts";

const MAX_LOG_BYTES = 256 * 1024;

/** A fault whose message is ours, and so known to quote no content. */
export class GuardFault extends Error {}

/** Others' messages may quote the text that they choked on, so only those of system calls are kept. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return "an unknown error";
  return error instanceof GuardFault || "syscall" in error ? error.message : `an unexpected ${error.name}`;
}

export function warningOf(error: unknown): string {
  return `canarygate let this through unchecked: ${causeOf(error)}.`;
}

export function logFault(error: unknown, machine: Machine, hook?: string): void {
  const { faults } = guardHome(machine);
  try {
    append(faults, [{ type: "fault", cause: causeOf(error) }], { hook });
    if (statSync(faults).size > MAX_LOG_BYTES) renameSync(faults, `${faults}.old`);
  } catch {
    // `guard status` finds out for itself that the folder can't be written.
  }
}
