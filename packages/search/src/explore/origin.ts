import { isAboutFormat, matches, type Pattern, patternOf } from "@canarygate/canaries";
import { isWithin, once, readText } from "@canarygate/files";
import type { Probe } from "@canarygate/launch";
import type { Comparison, TraceEvent } from "@canarygate/sandbox";
import type { Search, Traced } from "../probe/search.ts";
import { isScript, isSettings } from "../states/project-files.ts";
import { siteOf } from "./move.ts";
import { holdsRules, patternsOnCall, type Slot, slotsOf, spanIn } from "./slots.ts";

/** A comparison with the probe's text as its subject, whichever side that stood on. */
export type Question = Comparison & Pattern & Pick<TraceEvent, "file" | "line"> & { slots: Slot[]; matched: boolean };

/** A traced launch, from which moves start. `kept` are the comparisons that it met. */
export interface Origin {
  search: Search;
  traced: Traced;
  probe: Probe;
  slots: Slot[];
  questions: Map<TraceEvent, Question>;
  kept: Question[];
}

const patternsOf = once(({ traced, slots }: Origin) => patternsOnCall(traced, slots));

/** Whether a file is code, settings or a list of rules. To remove it would break the hook, and be no state of the project. */
export function isPartOfHook(origin: Origin, path: string): boolean {
  if (isScript(path) || isSettings(path)) return true;
  return patternsOf(origin).length > 0 && holdsRules(readText(path) ?? "", patternsOf(origin));
}

export function originOf(search: Search, traced: Traced): Origin {
  const slots = slotsOf(search, traced);
  const questions = questionsIn(search, traced, slots);
  const kept = [...questions.values()].filter(({ matched, slots: own }) => matched && own.length > 0);
  const probe = { candidate: traced.candidate, conditions: traced.conditions };
  return { search, traced, probe, slots, kept, questions };
}

/** The comparisons of a launch, by the events that show them. */
function questionsIn(
  { brief, constants, runner }: Search,
  traced: Traced,
  slots: readonly Slot[],
): Map<TraceEvent, Question> {
  const { literals } = brief.reading;
  const meant = new Map(literals.filter((one) => one.meant).map((one) => [one.text, patternOf(one).meant]));
  // A list's entries are all compared with one subject, and a loop may repeat that thousands of times.
  const holders = new Map<string, Slot[]>();
  const holding = (text = "") => {
    const known = holders.get(text) ?? slots.filter((slot) => spanIn(slot, text));
    holders.set(text, known);
    return known;
  };
  // A file's text may also come to the hook through a command, such as git.
  const isFromFile = (index: number) => {
    const before = traced.trace.slice(0, index);
    const source = before.findLast(({ kind }) => kind !== "line" && kind !== "compare");
    const isElsewhere = source?.kind === "variable" || (source?.kind === "key" && source.of === undefined);
    return !isElsewhere && before.some(({ kind }) => kind === "path" || kind === "command");
  };
  const paths = new Set(traced.trace.flatMap((event) => (event.kind === "path" ? event.path : [])));
  const isRead = ({ file, inCall }: Slot) => file !== undefined && (!inCall || paths.has(file));
  let lastMet: Question | undefined;
  const ask = (event: Comparison & TraceEvent, index: number): Question => {
    const { subject, pattern, relation, searched } = event;
    const text = `${siteOf(event)} ${subject}`;
    const left = holding(subject).filter(({ inCall }) => !inCall || !constants.has(text));
    if (!left.some(({ inCall }) => inCall) && !traced.conditions.without) constants.add(text);
    const isSwapped =
      left.length === 0 && subject !== "null" && (relation === "equals" || relation === "order") && pattern !== "/";
    const right = isSwapped ? holding(pattern) : [];
    const matched = subject !== undefined && matches(event, subject);
    if (right.length > 0 && subject) return { ...event, subject: pattern, pattern: subject, slots: right, matched };
    // A pattern that the probe itself put in a file or a variable is none of the hook's.
    if (left.some(({ inCall }) => inCall) && /canary(?!gate)[a-z]/.test(pattern))
      return { ...event, slots: [], matched };
    // The transcript is the one file that lies on the shelf. It holds the prompt and the last message.
    if (searched && isWithin(runner.harness.isolation.shelf, searched) && !isAboutFormat(pattern))
      return {
        ...event,
        slots: slots.filter(({ form, inCall }) => form === "line" && !(inCall && brief.rules.hasTool)),
        matched,
      };
    if (searched) return { ...event, slots: slots.filter(({ file }) => file && isWithin(searched, file)), matched };
    // A script may join words of the call with a sign, as in `case "$program:$action"`.
    const [spaced, wanted = ""] = [subject, pattern].map((one) => one?.replace(/(?<=\w)[:|](?=[\w*-])/g, " "));
    const joined = left.length === 0 && spaced !== subject ? holding(spaced).filter(({ inCall }) => inCall) : [];
    if (joined.length > 0) return { ...event, subject: spaced, pattern: wanted, slots: joined, matched };
    if (subject) return { ...event, slots: left, matched };
    // The subject is unseen or empty. It most likely comes from the file that was read last, or from the call.
    const inCall = subject === undefined && event.tool !== "sed" ? slots.filter((slot) => slot.inCall).slice(0, 2) : [];
    // After a match on the call, an empty subject is most likely a piece that the call lacks, such as a flag or a suffix.
    const isNextWord =
      relation === "equals" && /^\w[\w-]+$/.test(pattern) && lastMet && siteOf(lastMet) === siteOf(event);
    const piece =
      subject === "" && (/^[-.]/.test(pattern) || isNextWord)
        ? (lastMet?.slots.filter((slot) => slot.inCall) ?? [])
        : [];
    const lastRead = event.relation === "equals" ? [] : slots.filter(isRead).slice(0, 1);
    return { ...event, slots: [...lastRead.filter(() => isFromFile(index)), ...inCall, ...piece], matched };
  };
  const questions = new Map<TraceEvent, Question>();
  for (const [index, event] of traced.trace.entries()) {
    if (event.kind !== "compare") continue;
    const question = { ...ask(event, index), meant: meant.get(event.pattern) };
    questions.set(event, question);
    if (question.matched && question.slots.length > 0) lastMet = question;
  }
  return questions;
}

export const isDecision = (kind: TraceEvent["kind"]): boolean => !["line", "script", "exit", "variable"].includes(kind);

/** The last thing that the hook asked or ran into before it ended. */
export function lastDecision({ trace }: Traced): TraceEvent | undefined {
  return trace.findLast(({ kind }) => isDecision(kind));
}

/** Names an event, such that a name not seen before is worth following. */
export function noveltyOf(event: TraceEvent, question?: Question): string {
  // A count is news when it has more digits.
  if (question?.relation === "order") return `${siteOf(event)} ${question.subject?.length}`;
  // A question is also news once the probe holds its subject, since only then can it be answered otherwise.
  if (question) {
    const {
      relation,
      pattern,
      matched,
      slots: [slot],
    } = question;
    return `${siteOf(event)} ${relation} ${pattern} ${matched} ${slot && (slot.file ?? "probe")}`;
  }
  if (event.kind === "command" && event.words[0] === "git") return `${siteOf(event)} ${event.words}`;
  return `${siteOf(event)} ${event.kind} ${event.kind === "key" ? event.path : event.kind === "exit" ? event.code : ""}`;
}
