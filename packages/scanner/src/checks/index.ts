import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { checkAnchors } from "./anchors.ts";
import { checkBashisms } from "./bashisms.ts";
import { checkExits } from "./exits.ts";
import type { Check } from "./fault.ts";
import { checkFeeds, checkOutputDevices } from "./feeds.ts";
import { checkFields } from "./fields.ts";
import { checkNames } from "./names.ts";
import { checkNoRefusal } from "./no-refusal.ts";
import { checkPatterns } from "./patterns.ts";
import { checkPlaceholders } from "./placeholders.ts";
import { checkRawEvent } from "./raw-event.ts";
import { checkReplies } from "./replies.ts";
import { checkScriptFiles } from "./script-files.ts";
import { checkScriptPaths } from "./script-paths.ts";
import { checkSlips } from "./slips.ts";
import { checkStarts } from "./starts.ts";
import { checkStopLoop } from "./stop-loop.ts";
import { checkSyntax } from "./syntax.ts";
import { checkUnescapedReplies } from "./unescaped-replies.ts";

const CHECKS: readonly Check[] = [
  checkStarts,
  checkScriptPaths,
  checkScriptFiles,
  checkSyntax,
  checkBashisms,
  checkFeeds,
  checkOutputDevices,
  checkFields,
  checkNames,
  checkPlaceholders,
  checkRawEvent,
  checkAnchors,
  checkPatterns,
  checkExits,
  checkReplies,
  checkUnescapedReplies,
  checkSlips,
  checkNoRefusal,
  checkStopLoop,
];

/** The faults in a hook's command and scripts. Code that is followed many times gives its fault once. */
export function scriptFaults(subject: Subject): Fault[] {
  if (!subject.launch) return [];
  const faults = CHECKS.flatMap((check) => check(subject));
  // Two fixes of one kind are two faults, but a field or a variable is wrong once, wherever it is read.
  const keyOf = ({ finding: { code, file, line, message }, experiment }: Fault) =>
    JSON.stringify([code, message, experiment ?? [file, line]]);
  return [...new Map(faults.map((found) => [keyOf(found), found])).values()];
}
