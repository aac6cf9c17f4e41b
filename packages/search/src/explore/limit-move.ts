import { CHANGED } from "@canarygate/canaries";
import { isSequence, type Probe, statesIn, withStates } from "@canarygate/launch";
import { kindOf } from "../states/project-files.ts";
import { type Move, siteOf } from "./move.ts";
import type { Origin, Question } from "./origin.ts";
import { type Slot, spanIn, withSpan } from "./slots.ts";

/** Each has a name of its own, by which it is found again in a comparison. */
const FOLDERS = [..."abcdefgh"].map((letter) => `canarydir${letter}`);
const MAX_WORDS = 50_000;
const MAX_FILES = 200;
const MAX_BYTES = 20_000_000;
/** Each earlier call is a launch, and is sent again for every later probe. */
const MAX_REPEATS = 10;

/** What can be counted depends on the state, so a limit is tried again when the count has changed, or a file may hold it. */
export function limitMove(origin: Origin, question: Question): Move {
  const site = siteOf(question);
  const count = Number(question.subject) > MAX_BYTES ? "a time" : question.subject;
  const key = `${site} order ${count} ${origin.slots.some(mayBeCounter)}`;
  return { key, site, cost: 1, probes: () => pastLimit(origin, question) };
}

/** Probes on the other side of a number: that number changed where the probe holds it, or else more of what may be counted. */
function pastLimit(origin: Origin, question: Question): Array<Probe | undefined> {
  const { probe, slots: all } = origin;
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
      limit > MAX_WORDS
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
  return [
    ...afterOwnCalls(origin, amount, limit),
    ...deeper,
    ...counters,
    ...lastWords,
    ...more,
    ...texts.toReversed().map(longer),
  ];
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

/** A hook that has counted to one, in a file that wasn't there before, counts its own calls. */
function afterOwnCalls({ search, probe, traced }: Origin, amount: number, limit: number): Probe[] {
  const { candidate, conditions } = probe;
  if (amount !== 1 || limit > MAX_REPEATS || isSequence(conditions)) return [];
  const readsNewFile = traced.trace.some(
    (event) => event.kind === "path" && event.use === "read" && kindOf(probe, event.path, search.brief) === "missing",
  );
  if (!readsNewFile) return [];
  const before = [...(conditions.before ?? []), ...Array(Math.ceil(limit)).fill({ call: candidate.call })];
  return [{ candidate, conditions: { ...conditions, before } }];
}
