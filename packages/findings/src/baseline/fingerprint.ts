import { statSync } from "node:fs";
import type { BaselineGate } from "@canarygate/config";

/** A hook's command, without `file`, or one of the files that it is made of. */
export interface HookText {
  file?: string;
  text: string;
}

/** A checkout writes its files over some time, in no useful order. */
const CHECKOUT_MS = 5000;

/** A digest of a hook's files, the same on every machine. Its command is left out, as that may hold a secret. */
export function fingerprintOf(sources: readonly HookText[]): string {
  return digest(JSON.stringify(sources.flatMap(({ file, text }) => (file ? text : []))), 16);
}

export function digest(text: string, length: number): string {
  // Loading `node:crypto` takes several milliseconds, and most scans have no baseline.
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Whether a gate's files have been edited since it was proven. Without a fingerprint, only their times can tell. */
export function hasEditedSources(gate: BaselineGate, sources: readonly HookText[], baselineFile: string): boolean {
  if (gate.fingerprint !== undefined) return gate.fingerprint !== fingerprintOf(sources);
  const savedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.some(({ file }) => file && savedAt(file) > savedAt(baselineFile) + CHECKOUT_MS);
}
