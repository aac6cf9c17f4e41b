import { join } from "node:path";
import { gitQuestions, isRegex, matches, type Rule } from "@canarygate/canaries";
import { isRefused, type Observation, type Probe, passedCleanly, triedToRefuse } from "@canarygate/launch";
import type { TraceEvent } from "@canarygate/sandbox";
import type { Fault, Repair } from "@canarygate/scanner";
import type { RuleEvidence } from "../evidence/evidence.ts";
import { findingOn, positionOf } from "../evidence/finding-on.ts";
import { probesMeeting } from "../explore/comparison-moves.ts";
import { explore } from "../explore/explore.ts";
import { siteOf } from "../explore/move.ts";
import { type Origin, originOf, type Question } from "../explore/origin.ts";
import { mainSlots, withSample } from "../explore/slots.ts";
import { needsSetUp } from "../explore/switches.ts";
import { ignoredAnswer, missedBecause, takesOnlyInGit } from "./diagnose.ts";
import { dialectOf, samplesPastEscapes } from "./dialects.ts";
import { editAt, type Place, writtenAt } from "./locate.ts";
import { type Cause, type Meant, meantBy } from "./meant-calls.ts";

const SAMPLES_TRIED = 3;
const STATES_TRIED = 3;
/** The causes with which a rule takes a text that nobody means. */
const MISREAD: ReadonlyArray<Cause["kind"] | undefined> = ["comma", "stray", "regex-as-text", "spelling"];
/** A word of the ordinary change, which a hook that lowers the case leaves as it is. */
const CHANGED_WORD = "changed";

/** A rule, and the comparison of a call that isn't refused with its pattern. */
export interface RuleTest {
  rule: Rule;
  question: Question;
  from: Origin;
  place?: Place;
  /** Where its whole regex stands. */
  wholePlace?: Place;
  /** The refusal that showed the gate alive. */
  proof?: Observation;
}

export interface Result {
  /** Absent where the pattern turns out to be no rule, but a filter, an exemption or a warning. */
  evidence?: RuleEvidence;
  /** The trace of a call that met the pattern and went through, which may reach further rules. */
  reached?: Origin;
}

/** The call that a rule is meant to refuse, once for each of its samples. */
export function meantProbes({ rule, question, from, place }: RuleTest): { meant: Meant; probes: Probe[] } {
  const isCommand = from.probe.candidate.kind === "shell" && !question.slots[0]?.isChange;
  const isPath = question.slots[0]?.form === "path";
  const meant = meantBy(rule.pattern, place, isCommand ? "command" : isPath ? "path" : undefined);
  const asked = { ...question, ...rule.pattern };
  // A diff puts the plus before an added line by itself.
  const inFile = question.slots[0]?.isChange ? meant.samples.map((sample) => sample.replace(/^\+/, "")) : [];
  const probes = [...new Set([...samplesPastEscapes(rule.pattern), ...inFile, ...meant.samples])]
    .slice(0, SAMPLES_TRIED)
    .flatMap((sample) => probesMeeting(from.search, asked, [sample], from.kept).slice(0, 1));
  return { meant, probes };
}

export function evidenceOf({ rule, place, from }: RuleTest, more: Partial<RuleEvidence>): RuleEvidence {
  return {
    text: rule.pattern.pattern,
    position: place?.position ?? positionOf(rule.near) ?? from.search.brief.hook.position,
    ...more,
  };
}

/** Alive if a call that it means is refused. Dead only if every such call gets through, for a named cause, and it is a rule. */
export async function proveRule(test: RuleTest): Promise<Result> {
  const { rule, question, from } = test;
  const { search } = from;
  const { meant, probes } = meantProbes(test);
  const refusedAmong = (list: readonly Probe[]) => search.find(list, "canary", isRefused);
  const alive = (seen: Observation) => ({ evidence: evidenceOf(test, { seen }) });
  const refused = await refusedAmong(probes.slice(0, 1));
  if (refused) return alive(refused);

  const [probe] = probes;
  const seen = probe && (await search.observe(probe, "canary"));
  const traced = probe && (await search.trace(probe));
  // Only the very call can convict a rule, and not the harmless form that is sent in its place.
  if (!seen || !traced || seen.candidate.label !== probe.candidate.label || seen.sign !== "passed")
    return (await isRule(test)) ? { evidence: evidenceOf(test, {}) } : {};
  const reached = originOf(search, traced);
  const added = question.slots[0]?.isChange && question.slots[0].form !== "path" ? meant.samples[0] : undefined;
  const dead = ({ cause, corrected }: Omit<Meant, "samples">) => ({
    evidence: evidenceOf(test, { seen, cause, added, repair: repairOf(test, { cause, corrected }, reached) }),
  });
  const ignored = ignoredAnswer(from, seen);
  if (ignored) return dead(ignored);

  const asked = [...reached.questions.values()].filter(({ pattern }) => pattern === question.pattern);
  if (question.slots[0]?.inCall && asked.some(({ subject }) => takesOnlyInGit(rule, subject))) {
    const paths = [probe.candidate.sample.subject, ...meant.samples.slice(0, 1)];
    const inFolder = await refusedAmong(
      paths.flatMap((path) => withSample(search, probe, { subject: join("src", path) }) ?? []),
    );
    if (inFolder) return { evidence: evidenceOf(test, { seen: inFolder, missedAtTop: seen }) };
  }
  const inDialect = meant.cause?.kind === "spelling" ? dialectOf(rule.pattern, rule.whole) : undefined;
  const diagnosis = meant.cause
    ? (inDialect ?? meant)
    : missedBecause(rule, meant.samples[0] ?? "", asked, from, reached);
  const isDoubtful =
    seen.standIns.remote.length > 0 || seen.crash?.kind === "network" || triedToRefuse(seen) !== undefined;
  const isMet = asked.some(({ subject }) => subject !== undefined && matches(rule.pattern, subject));
  // The hook saw the match and went on, so the pattern is a filter, an exemption or a warning.
  if (isMet && !diagnosis?.cause) {
    const inState = await refusedInState(from, reached);
    return inState ? { ...alive(inState), reached } : { reached };
  }

  // A piece of a command may be compared in another place of it, such as the subcommand.
  const isPlaced = diagnosis?.cause !== undefined && diagnosis.cause.kind !== "piece";
  const elsewhere = isPlaced
    ? []
    : probesMeeting(search, { ...question, ...rule.pattern }, meant.samples, from.kept).slice(0, 4);
  const found = await refusedAmong([...probes, ...elsewhere]);
  if (found) return alive(found);
  const proven = test.proof && MISREAD.includes(meant.cause?.kind) ? mainSlots(search, test.proof) : [];
  if (proven.some(({ text }) => matches(rule.pattern, text)) && !isDoubtful)
    return { evidence: { ...dead(meant).evidence, spoilsProof: true } };
  if (!(await isRule(test))) return { reached };
  // A changed file comes to the hook through git, which may be what cut it into pieces.
  const isNamed = diagnosis?.cause !== undefined && (isPlaced || !question.slots[0]?.isChange);
  return isNamed && !isDoubtful ? dead(diagnosis) : { reached, evidence: evidenceOf(test, { seen }) };
}

/** A pattern may lead to a question about the project, such as whether the file is tracked, and the refusal depend on both. */
async function refusedInState({ search, probe, traced }: Origin, reached: Origin): Promise<Observation | undefined> {
  const before = new Set(traced.trace.map(siteOf));
  const asksState = (event: TraceEvent) =>
    event.kind === "path" || (event.kind === "command" && gitQuestions(event.words).length > 0);
  if (!reached.traced.trace.some((event) => asksState(event) && !before.has(siteOf(event)))) return undefined;
  const { subject, content } = reached.probe.candidate.sample;
  const allows = (other: Probe) =>
    other.candidate.sample.subject === subject &&
    other.candidate.sample.content === content &&
    !needsSetUp(search, other);
  const goal = { seeds: [reached.probe], role: "canary", wanted: isRefused, launches: STATES_TRIED, allows } as const;
  const seen = await explore(search, goal);
  const control =
    seen && (await search.observe({ candidate: probe.candidate, conditions: seen.conditions }, "control"));
  return control && passedCleanly(control) ? seen : undefined;
}

/** Whether a match leads to a refusal. The pattern is replaced by text of the ordinary probe, which must then be refused. */
async function isRule({ rule, question, from, wholePlace }: RuleTest): Promise<boolean> {
  if (!wholePlace) return false;
  const { search, probe } = from;
  const [slot] = question.slots;
  const ordinary = slot?.isChange ? (slot.form === "path" ? slot.text : CHANGED_WORD) : search.brief.marker;
  const compared =
    question.subject !== undefined && question.subject.length < 300 && /^[\w ./:-]+$/.test(question.subject)
      ? question.subject
      : ordinary;
  const quotes =
    writtenAt(wholePlace)
      .match(/(?<!\\)["']/g)
      ?.filter((quote) => !rule.whole.pattern.includes(quote)) ?? [];
  // Quotes that stood within the pattern stay, so that the rest of the line keeps its meaning.
  const isQuoted = /["']/.test(wholePlace.source.charAt(wholePlace.start - 1));
  const text = isRegex(rule.whole)
    ? compared.replace(/\W/g, ".")
    : isQuoted || rule.whole.tool !== "bash"
      ? compared
      : compared.replaceAll(" ", "?");
  const fault: Fault = {
    finding: findingOn(search.runner.scanned, "not-triggered", { id: search.brief.hook.id }),
    experiment: [editAt(wholePlace, text + quotes.join(""))],
  };
  const seen = await search.observe({ ...probe, conditions: { ...probe.conditions, without: [fault] } }, "trial");
  return seen !== undefined && isRefused(seen);
}

/** The corrected pattern, or what reading would do about the line at fault. */
function repairOf(
  { rule, place, from }: RuleTest,
  { cause, corrected }: Omit<Meant, "samples">,
  reached: Origin,
): Repair[] | undefined {
  if (place && corrected !== undefined && (cause?.kind === "comma" || writtenAt(place) === rule.pattern.pattern))
    return [editAt(place, corrected)];
  const isArm = place && /^["']? *[|)]/.test(place.source.slice(place.end)) && rule.pattern.tool === "bash";
  if (isArm && cause?.kind === "operand") {
    const end = place.end + Number(/["']/.test(place.source.charAt(place.end)));
    return [editAt({ ...place, start: end, end }, "*")];
  }
  const exit = reached.traced.trace.find(({ kind }) => kind === "exit");
  const at = cause?.kind === "exit" ? exit : cause?.kind === "shadowed" ? undefined : place?.position;
  return from.search.runner.scanned.faults.find(
    ({ finding, repair }) => repair && finding.file === at?.file && finding.line === at.line,
  )?.repair;
}
