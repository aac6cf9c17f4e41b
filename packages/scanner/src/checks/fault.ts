import { relativePath } from "@canarygate/findings";
import { type Decide, reachability, type Site } from "@canarygate/scripts";
import { catalogue, type FindingArguments, type FindingCode } from "../catalogue/catalogue.ts";
import type { Experiment, Fault, Repair, TextEdit } from "../model/fault.ts";
import { createFinding } from "../model/finding.ts";
import { mayRefuseUnseen } from "../reading/intent.ts";
import { positionOf, type Subject } from "../reading/subject.ts";

export type Check = (subject: Subject) => Fault[];

/** A list with a gap in it is dropped whole: half a change proves and mends nothing. */
interface Details {
  site?: Site;
  /** It holds, provided that the reader has modelled all of the hook. */
  certain: boolean;
  severity?: "warning";
  experiment?: Array<Experiment | undefined>;
  repair?: Array<Repair | undefined>;
  /** Both the experiment and the repair. */
  mend?: Array<(Experiment & Repair) | undefined>;
}

function whole<T>(changes: Array<T | undefined> | undefined): T[] | undefined {
  return changes?.length && changes.every((change) => change !== undefined) ? changes : undefined;
}

export function fault<Code extends FindingCode>(
  { hook, host, modelled }: Subject,
  code: Code,
  args: FindingArguments[Code],
  details: Details,
): Fault {
  const isCertain = details.certain && (modelled || catalogue[code].basis !== "flow");
  const finding = createFinding(code, args, {
    host,
    event: hook.event,
    position: positionOf(hook, details.site),
    confidence: isCertain ? "certain" : "suspected",
    severity: details.severity,
  });
  const experiment = whole(details.experiment ?? details.mend);
  const repair = whole(details.repair ?? details.mend);
  return { finding: finding as Fault["finding"], ...(experiment && { experiment }), ...(repair && { repair }) };
}

export function replace(site: Site | undefined, text: string): TextEdit | undefined {
  if (!site?.exact) return undefined;
  const { source, start, end } = site;
  return { kind: "text", ...(source.file && { file: source.file }), start, end, text };
}

export function insertBefore(site: Site | undefined, text: string): TextEdit | undefined {
  return replace(site && { ...site, end: site.start }, text);
}

export function insertAfter(site: Site | undefined, text: string): TextEdit | undefined {
  return replace(site && { ...site, start: site.end }, text);
}

/** A path as a message shows it. */
export function shown({ session }: Subject, path: string): string {
  return relativePath(path, session.startDir);
}

/** It is meant to refuse, on an event where a refusal counts. */
export function isGate({ intent, event }: Subject): boolean {
  return (intent === "gate" || intent === "claims") && (event?.refusal ?? "prevents") === "prevents";
}

/** Whether, under an assumption, the hook can get to none of its refusals. */
export function neverRefuses(subject: Subject, decide: Decide): boolean {
  const { refusals, facts } = subject;
  const reachable = reachability(decide);
  const counted = refusals.filter(({ incidental }) => !incidental);
  return (
    isGate(subject) && counted.length > 0 && !mayRefuseUnseen(facts) && !counted.some(({ branch }) => reachable(branch))
  );
}

/** Whether every refusal that it has is lost or ignored. */
export function nothingWorks({ refusals, facts }: Subject): boolean {
  return !mayRefuseUnseen(facts) && !refusals.some(({ works, incidental }) => works && !incidental);
}
