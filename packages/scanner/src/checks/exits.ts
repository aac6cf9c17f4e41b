import { type Exit, type Loss, narrow, textAt } from "@canarygate/scripts";
import type { Fault, TextEdit } from "../model/fault.ts";
import type { Refusal } from "../reading/refusals.ts";
import type { Subject } from "../reading/subject.ts";
import { refuses } from "../reading/wording.ts";
import { type Check, fault, insertAfter, insertBefore, isGate, nothingWorks, replace } from "./fault.ts";

/** Refusals by an exit code that the host ignores, or that never gets to it. */
export const checkExits: Check = (subject) => {
  if (!isGate(subject)) return [];
  const certain = nothingWorks(subject);
  return subject.refusals.flatMap((refusal) => {
    const { exit, incidental } = refusal;
    if (!exit || incidental || refusal.works) return [];
    // A script may end the same way twice, as a wrapper's `|| exit 2` does after an inner exit 1.
    const isRelayed = !exit.reaches && !certain && exit.loss?.cause !== "subshell";
    return isRelayed ? [] : [ignored(subject, refusal, exit, certain) ?? [], lost(subject, exit, certain) ?? []].flat();
  });
};

function ignored(subject: Subject, { reply, message }: Refusal, exit: Exit, certain: boolean): Fault | undefined {
  const { code = 0, site, program } = exit;
  if (reply.outcome !== "allow" || code === 2 || !subject.event) return undefined;
  if (!certain && !message.split("\n").some(refuses)) return undefined;
  const wanted = subject.host.refusal(subject.hook.event, "")?.exitCode;
  if (program) {
    // A package script passes on whatever its own command ends with, so only a run can tell.
    const mend = wanted === undefined ? [] : [insertAfter(site, ` >&2 || exit ${wanted}`)];
    return fault(
      subject,
      "exit-code-ignored",
      { exitCode: code, program: textAt(site) },
      { site, certain: false, mend },
    );
  }
  const isPlain = /^[\w.]+$/.test(textAt(site)) && wanted !== undefined;
  return fault(
    subject,
    "exit-code-ignored",
    { exitCode: code },
    { site, certain, mend: isPlain ? [replace(site, `${wanted}`)] : [] },
  );
}

function lost(subject: Subject, { loss, code = 2, reaches }: Exit, certain: boolean): Fault | undefined {
  if (reaches || !loss) return undefined;
  const edits = restore(loss);
  // A mask may be there on purpose, so taking it away is for the user to decide.
  const isSlip = loss.cause === "except" || loss.cause === "dropped";
  return fault(
    subject,
    "exit-status-lost",
    { cause: loss.cause, exitCode: code },
    { site: loss.site, certain, experiment: edits, repair: isSlip ? edits : [] },
  );
}

function restore({ cause, site }: Loss): Array<TextEdit | undefined> {
  const passOn = " || { status=$?; [ $status -ne 2 ] || exit 2; }";
  switch (cause) {
    case "or":
    case "trap":
      return [replace(site, cause === "or" ? "" : ":")];
    case "preempted":
      return [replace(site, "")];
    case "replaced":
      return [replace(site, "process.exit()")];
    case "sequence":
      return [insertBefore(site, passOn)];
    case "subshell":
      return textAt(site).startsWith("$(") ? [] : [insertAfter(site, passOn)];
    case "pipe":
      return [replace(narrow(site, /\|(?!\|)[^|]*$/), "")];
    case "background":
      return [replace(narrow({ ...site, end: site.end + 2 }, /&\s*$/), "")];
    case "except":
      return [replace(narrow(site, /except(\s+BaseException)?(?=\s*(:|as))/), "except Exception")];
    case "dropped":
      return site.source.language === "python"
        ? [insertBefore(site, "raise SystemExit("), insertAfter(site, ")")]
        : [insertBefore(site, "process.exitCode = ")];
    default:
      return [];
  }
}
