import { CHANGED, interleave, matches, samplesFor } from "@canarygate/canaries";
import { type Probe, statesIn, under, withStates } from "@canarygate/launch";
import type { Search } from "../probe/search.ts";
import { type Move, siteOf } from "./move.ts";
import type { Origin, Question } from "./origin.ts";
import { rewritesFor, withLine } from "./rewrites.ts";
import { type Slot, spanIn, withSpan } from "./slots.ts";

const MAX_PROBES = 3;
const OTHER_PATHS = ["src/canary.ts", "lib/canary.py"];
/** Each has a name of its own, by which it is found again in a comparison. */
const FOLDERS = [..."abcdefgh"].map((letter) => `canarydir${letter}`);
const MAX_WORDS = 50_000;
const MAX_FILES = 200;
const MAX_BYTES = 20_000_000;

/** Probes that meet a comparison with one of these samples, and still meet those in `kept`. */
export function probesMeeting(
  search: Search,
  question: Question,
  samples: readonly string[],
  kept: readonly Question[],
): Probe[] {
  const streams = question.slots.slice(0, MAX_PROBES).flatMap((slot, slotIndex) =>
    samples.slice(0, MAX_PROBES).map((sample, sampleIndex) => ({
      items: rewritesFor(slot, question, sample, kept, search.brief)
        .slice(0, MAX_PROBES)
        .flatMap((text) => slot.with(text) ?? []),
      first: 0.9 * slotIndex + 1.1 * sampleIndex,
      step: 1,
    })),
  );
  return interleave(...streams).filter(({ candidate }) => search.plan.routes(candidate) || !search.plan.routed);
}

export function comparisonMoves({ search, probe, slots: all, kept, questions }: Origin, question: Question): Move[] {
  const { relation, pattern, slots, matched } = question;
  const site = siteOf(question);
  // What can be counted depends on the state, so a limit is tried again when the count has changed, or a file may hold it.
  if (relation === "order") {
    const count = Number(question.subject) > MAX_BYTES ? "a time" : question.subject;
    const key = `${site} ${relation} ${count} ${all.some(mayBeCounter)}`;
    return [{ key, site, cost: 1, probes: () => pastLimit(probe, question, all) }];
  }
  const { call, kind } = probe.candidate;
  if (!matched && kind && kind !== "mcp" && question.subject === call.tool) {
    const others = search.plan.markers.filter(({ family }) => matches(question, family));
    return others.length > 0
      ? [{ key: `${site} ${pattern}`, site, cost: 2, probes: () => under(probe.conditions, others) }]
      : [];
  }
  if (slots.length === 0 || pattern.trim() === "") return [];
  const probes = () =>
    matched
      ? probesMissing(search, question)
      : probesMeeting(search, question, samplesFor(question), kept).slice(0, MAX_PROBES);
  // A match on which the hook ends is an exemption, and the rest of the hook lies behind it.
  const isExemption = matched && [...questions.values()].at(-1) === question;
  // A hook's own parser tests each character, and none of those tests is near a refusal.
  const isSign = !/\p{L}.*\p{L}|\p{L}$/u.test(pattern) || pattern.length === 1;
  const isSyntax = isSign && (kind === "shell" || question.subject?.length === 1);
  const cost = (matched && !isExemption ? 2 : 0) + (isSyntax && slots.every(({ form }) => form === "line") ? 3 : 0);
  return [{ key: `${site} ${pattern} ${matched} ${question.subject === ""}`, site, cost, probes }];
}

/** A hook may take all the fields of a file before it tests any, so one probe adds a line for each that is missing. */
export function fieldMoves({ slots, questions }: Origin): Move[] {
  return slots.flatMap((slot) => {
    const asked = [...questions.values()].filter(
      (one) => one.slots[0] === slot && slot.form === "lines" && !slot.inCall,
    );
    const keys = new Set(asked.flatMap((one) => samplesFor(one)[0]?.match(/^[\w -]+[:=](?=\s*$)/) ?? []));
    const missing = [...keys].filter((key) => !slot.text.includes(key));
    const key = `fields ${slot.file} ${missing}`;
    return missing.length > 1
      ? { key, site: key, cost: 0, probes: () => [slot.with(`${missing.reduce(withLine, slot.text).trimEnd()}\n`)] }
      : [];
  });
}

/** A probe that no longer meets a comparison. */
function probesMissing(search: Search, question: Question): Probe[] {
  const isPath = question.slots[0]?.form === "path";
  const other = (isPath ? OTHER_PATHS.find((path) => !matches(question, path)) : undefined) ?? "other";
  return probesMeeting(search, { ...question, relation: "equals", pattern: other }, [other], []).slice(0, 1);
}

/** Probes on the other side of a number: that number changed where the probe holds it, or else more of what may be counted. */
function pastLimit(probe: Probe, question: Question, all: readonly Slot[]): Array<Probe | undefined> {
  const [amount, limit] = [Number(question.subject), Number(question.pattern)];
  if (question.pattern === "") return [];
  const holders = question.slots.filter(
    // A count of 0 or 1 stands in a command only by chance.
    (slot) => (slot.form !== "line" || amount > 1) && slot.form !== "path" && spanIn(slot, question.subject ?? ""),
  );
  if (holders.length > 0) {
    // A very large limit is most likely the time, which will have moved on by the next launch.
    const step = Math.max(1, Math.floor(limit / 1000) * Number(limit > MAX_BYTES));
    const across = amount > limit ? -step : step;
    const values = Number.isInteger(limit)
      ? [limit + across, limit - across, limit].filter((value) => value >= 0)
      : [1];
    return holders.flatMap((slot) => values.map((value) => withSpan(slot, question.subject ?? "", `${value}`)));
  }
  if (!(limit >= 2 && amount <= limit && limit <= MAX_BYTES)) return [];
  // One more word than the limit is also more characters, and each on a line of its own is also more lines.
  const longer = ({ text, form, with: set }: Slot) =>
    set(
      limit > MAX_WORDS && form !== "lines"
        ? `${text} ${"x".repeat(limit)}`
        : text + (form === "line" ? " x\n".repeat(limit + 2) : numberedLines(limit + 2)),
    );
  // What is measured may be one argument, such as a commit's message.
  const lastWords = all
    .filter(({ form, text }) => form === "line" && limit <= MAX_WORDS && amount > 1 && amount < text.length)
    .map(({ text, with: set }) => set(text.replace(/["']?$/, `${"x".repeat(limit)}$&`)));
  const counters = all.filter(mayBeCounter).map((slot) => slot.with(`${limit + 1}\n`));
  const texts = all.filter(
    ({ form, inCall }) => (form === "line" || form === "lines") && (!inCall || limit < 10 * MAX_WORDS),
  );
  const deeper = all
    .filter(({ form, inCall }) => form === "path" && inCall && limit < FOLDERS.length)
    .map((slot) =>
      slot.with(slot.text.replace(/[^/]*$/, (name) => [...FOLDERS.slice(0, limit - amount + 1), name].join("/"))),
    );
  const more = limit <= MAX_FILES ? withMoreFiles(probe, limit + 1) : [];
  return [...deeper, ...counters, ...lastWords, ...more, ...texts.toReversed().map(longer)];
}

/** A file that was made up, and that holds no number yet. */
const mayBeCounter = ({ text, inCall }: Slot) => !inCall && /^canary\w*\n$/.test(text);

/** They differ, as a hook may count only distinct lines. */
const numberedLines = (count: number) => Array.from({ length: count }, (_, index) => `x${index}\n`).join("");

function withMoreFiles(probe: Probe, count: number): Probe[] {
  const states = statesIn(probe.conditions.before);
  const index = states.findIndex(({ staged, commit, files }) => files && (staged ?? commit));
  const state = states[index];
  const [first] = Object.keys(state?.files ?? {});
  if (!state || !first) return [];
  const names = Array.from({ length: count }, (_, number) => first.replace(/[^/]*$/, `canary${number}-$&`));
  const files = { ...state.files, ...Object.fromEntries(names.map((name) => [name, CHANGED])) };
  return [
    withStates(probe, states.with(index, { ...state, files, ...(state.staged && { staged: Object.keys(files) }) })),
  ];
}
