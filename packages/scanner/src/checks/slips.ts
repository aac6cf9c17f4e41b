import { encloses, type InputAtom, narrow, type Site, type Slip, type Test, textAt } from "@canarygate/scripts";
import type { Fault, TextEdit } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { patternsOf } from "../reading/suppose.ts";
import { type Check, fault, insertAfter, insertBefore, isGate, replace, shown } from "./fault.ts";
import { whereIs } from "./payload.ts";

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
        { ...suspected, experiment: [replace(site, `__import__("${slip.name}")`)] },
      );
    case "early-abort":
      if (!later.some(({ branch }) => slip.program.startsWith("((") || encloses(slip.branch, branch))) return undefined;
      return fault(
        subject,
        "aborts-before-check",
        { program: slip.program },
        { ...suspected, experiment: [slip.tested ? insertBefore(site, "set +e; ") : insertAfter(site, " || true")] },
      );
    case "subshell-variable":
      return fault(
        subject,
        "variable-set-in-subshell",
        { name: slip.name },
        { site: slip.pipeline, certain: false, experiment: [insertBefore(slip.pipeline, "shopt -s lastpipe; ")] },
      );
    case "stale-status":
      return fault(
        subject,
        "status-tested-late",
        { after: slip.after },
        { ...suspected, experiment: keepStatus(subject, slip.after, slip.previous) },
      );
    case "quoted-regex":
      return fault(
        subject,
        "regex-quoted",
        { pattern: slip.pattern },
        { ...suspected, experiment: [replace(site, `$(printf %s ${textAt(site)})`)] },
      );
    case "foreign-regex":
      return fault(
        subject,
        "regex-wrong-dialect",
        { syntax: slip.syntax, tool: slip.tool },
        { ...suspected, experiment: [slip.mend && replace(slip.mend.site, slip.mend.text)] },
      );
    case "pattern-as-option":
      return fault(
        subject,
        "pattern-read-as-option",
        { pattern: slip.pattern },
        { ...suspected, mend: [insertBefore(site, "-e ")] },
      );
    case "json-quoted":
      if (!subject.facts.tests.some((test) => minds(test, slip.input))) return undefined;
      return fault(
        subject,
        "value-keeps-quotes",
        { field: slip.input.path.join(".") },
        { ...suspected, experiment: [insertAfter(narrow(site, /\bjq\b/), " -r")] },
      );
    case "misspelt-variable":
      return fault(
        subject,
        "variable-misspelt",
        { name: slip.name, meant: slip.meant },
        { ...suspected, experiment: [replace(narrow(site, slip.name), slip.meant)] },
      );
    case "single-quoted":
      return fault(
        subject,
        "variable-in-single-quotes",
        { name: slip.name },
        { ...suspected, experiment: [replace(site, `"$${slip.name}"`)] },
      );
    case "pipe-test":
      if (subject.launch?.streams !== "sockets") return undefined;
      return fault(subject, "stdin-not-a-pipe", {}, { ...suspected, experiment: [{ kind: "pipes" }] });
    case "object-as-text":
      return fault(
        subject,
        "input-read-as-text",
        { instead: whereIs(subject, "subject")?.path.join(".") },
        { ...suspected, experiment: [{ kind: "field", path: ["tool_input"], from: "subject" }] },
      );
    case "missing-folder":
      if (later.length === 0 || subject.facts.commands.some(([program]) => program === "mkdir")) return undefined;
      return fault(
        subject,
        "log-folder-missing",
        { folder: shown(subject, slip.folder) },
        { ...suspected, experiment: [replace(site, ">/dev/null")] },
      );
    default:
      return undefined;
  }
}

/** Whether quotes around an input keep a test of it from matching. */
function minds(test: Test, input: InputAtom): boolean {
  const isAnchored = (pattern: string) =>
    test.relation === "equals"
      ? /^[\w./]/.test(pattern) && !/^(true|false|null|\d+)$/.test(pattern)
      : test.relation === "glob"
        ? /^[\w./]|\w$/.test(pattern)
        : test.relation !== "contains" && /^\^[\w(]|[\w)]\$$/.test(pattern);
  return test.subject.includes(input) && (patternsOf(test)?.some(isAnchored) ?? false);
}

function keepStatus({ facts, files }: Subject, after: string, previous: Site): Array<TextEdit | undefined> {
  if (after.startsWith("||")) return [replace(previous, "")];
  if (after.startsWith("|")) {
    const script = facts.scripts.findLast(({ unit }) => unit.file === previous.source.file);
    return script && files.isPlainShell(script.interpreter)
      ? [replace(narrow(previous, /\|[^|]*$/), ">&2")]
      : [insertBefore(previous, "set -o pipefail; ")];
  }
  if (after === "if") return [insertBefore(narrow(previous, /fi$/), "else false; ")];
  if (after === "echo" || after === "printf")
    return [insertBefore(previous, "status=$?; "), insertAfter(previous, "; (exit $status)")];
  return [replace(narrow(previous, /^(local|declare|typeset|export|readonly)\s+/), "")];
}
