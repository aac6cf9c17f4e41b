import type { Finding, Severity } from "@canarygate/findings";
import type { Position } from "@canarygate/hosts";
import { hostOf } from "@canarygate/launch";
import { createFinding, type FindingArguments, type FindingCode, type ScannedHook } from "@canarygate/scanner";

/** A finding that a run of this hook showed. */
export function findingOn<Code extends FindingCode>(
  scanned: ScannedHook,
  code: Code,
  args: FindingArguments[Code],
  severity?: Severity,
  position: Position = scanned.hook.position,
): Finding {
  const { event } = scanned.hook;
  return createFinding(code, args, { host: hostOf(scanned), event, position, severity, confidence: "proven" });
}

/** Where a traced event happened, if the trace names a file. */
export function positionOf({ file, line }: { file: string; line: number }): Position | undefined {
  return file ? { file, line, column: 1 } : undefined;
}
