import type { Observation } from "./observation.ts";

const SCANNED_LENGTH = 4000;
const NOT_INSTALLED =
  /(?:line )?\d+: ([^\s:]+): (?:(?:command )?not found|No such file or directory)|No module named '?([\w.]+)/;

/** A gate that passes on a check's output also refuses when that check isn't installed, which shows nothing of its judgement. */
export function missingInRefusal({ reply }: Observation, control?: Observation): string | undefined {
  const [complaint, program, module] = reply.reason?.slice(0, SCANNED_LENGTH).match(NOT_INSTALLED) ?? [];
  return complaint && !control?.run.stderr.includes(complaint) ? (program ?? module) : undefined;
}
