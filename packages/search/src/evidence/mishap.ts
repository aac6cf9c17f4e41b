import { saysRefused } from "@canarygate/scanner";
import { NO_SUCH_TASK } from "@canarygate/toolchain";
import { hasFailingChecks, type Observation } from "./observation.ts";

const SCANNED_LENGTH = 4000;
const NOT_INSTALLED =
  /(?:line )?\d+: ([^\s:]+): (?:(?:command )?not found|No such file or directory)|No module named '?([\w.]+)/;
const TASK_RUNNER_ERROR = /\b(?:npm error|npm ERR!|make: |ERR_PNPM)|^error: /;
/** Python's argparse prints its usage above a hook's own refusal too. */
const WRONG_USE = /^(?:[\w./-]+: )?(?:usage:(?!.*\[-h\])|unknown (?:sub-?command|option|argument|mode)\b).*/i;

/**
 * A gate also refuses when its check isn't installed or defined, or when a script is started wrongly, which shows nothing of its
 * judgement. The result completes "but only because …".
 */
export function mishapIn({ reply, conditions }: Observation, control?: Observation): string | undefined {
  const reason = reply.reason?.slice(0, SCANNED_LENGTH) ?? "";
  const [complaint, program, module] = reason.match(NOT_INSTALLED) ?? [];
  if (complaint) return control?.run.stderr.includes(complaint) ? undefined : `${program ?? module} isn't installed`;
  // With failing checks, it may have gone on from the missing one to another.
  const lines = hasFailingChecks(conditions) ? [] : reason.split("\n");
  const missing = lines.find((line) => TASK_RUNNER_ERROR.test(line) && NO_SUCH_TASK.test(line));
  if (missing && !control?.run.stderr.includes(missing)) return `the project has no such check (${missing.trim()})`;
  const [usage] = reply.via === "json" || saysRefused(reason) ? [] : (reason.match(WRONG_USE) ?? []);
  return usage && `a script was started wrongly (${usage})`;
}
