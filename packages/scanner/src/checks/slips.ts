import type { Fault, TextEdit } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { encloses } from "../trace/branch.ts";
import type { Slip } from "../trace/facts.ts";
import { narrow, type Site, textAt } from "../trace/site.ts";
import { type Check, fault, insertAfter, insertBefore, isGate, replace } from "./fault.ts";

/** Slips in a gate's logic. Each is a suspicion, with the change that a run needs to prove it. */
export const checkSlips: Check = (subject) =>
  subject.facts.slips.flatMap((slip) =>
    isGate(subject) || slip.kind === "undefined-name" ? (judge(subject, slip) ?? []) : [],
  );

function judge(subject: Subject, slip: Slip): Fault | undefined {
  const { site } = slip;
  const suspected = { site, certain: false };
  const later = subject.refusals.filter(({ order, incidental }) => order > slip.order && !incidental);
  switch (slip.kind) {
    case "undefined-name":
      return fault(
        subject,
        "name-undefined",
        { name: slip.name },
        { ...suspected, trial: [replace(site, `__import__("${slip.name}")`)] },
      );
    case "early-abort":
      if (!later.some(({ branch }) => encloses(slip.branch, branch))) return undefined;
      return fault(
        subject,
        "aborts-before-check",
        { program: slip.program },
        { ...suspected, trial: [slip.tested ? insertBefore(site, "set +e; ") : insertAfter(site, " || true")] },
      );
    case "subshell-variable":
      return fault(
        subject,
        "variable-set-in-subshell",
        { name: slip.name },
        { site: slip.pipeline, certain: false, trial: [insertBefore(slip.pipeline, "shopt -s lastpipe; ")] },
      );
    case "stale-status":
      return fault(
        subject,
        "status-tested-late",
        { after: slip.after },
        { ...suspected, trial: keepStatus(slip.after, slip.previous) },
      );
    case "quoted-regex":
      return fault(
        subject,
        "regex-quoted",
        { pattern: slip.pattern },
        { ...suspected, trial: [replace(site, `$(printf %s ${textAt(site)})`)] },
      );
    case "foreign-regex":
      return fault(
        subject,
        "regex-wrong-dialect",
        { syntax: slip.syntax, tool: slip.tool },
        { ...suspected, trial: [slip.mend && replace(slip.mend.site, slip.mend.text)] },
      );
    case "pattern-as-option":
      return fault(
        subject,
        "pattern-read-as-option",
        { pattern: slip.pattern },
        { ...suspected, mend: [insertBefore(site, "-e ")] },
      );
    default:
      return undefined;
  }
}

function keepStatus(after: string, previous: Site): Array<TextEdit | undefined> {
  if (after.startsWith("||")) return [replace(previous, "")];
  if (after.startsWith("|")) return [insertBefore(previous, "set -o pipefail; ")];
  if (after === "if") return [insertBefore(narrow(previous, /fi$/), "else false; ")];
  if (after === "echo" || after === "printf")
    return [insertBefore(previous, "status=$?; "), insertAfter(previous, "; (exit $status)")];
  return [replace(narrow(previous, /^(local|declare|typeset|export|readonly)\s+/), "")];
}
