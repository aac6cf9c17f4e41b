import { isAbsolute, resolve } from "node:path";
import { COMMIT_MESSAGE, CONTROLS, FILE_KINDS, type Sample } from "@canarygate/canaries";
import type { DeclaredState } from "@canarygate/config";
import { once } from "@canarygate/files";
import { vocabulary } from "@canarygate/hosts";
import { type Probe, stagedIn, statesIn, TRANSCRIPT_PROMPT, withStates } from "@canarygate/launch";
import type { Comparison } from "@canarygate/sandbox";
import type { Search, Traced } from "../probe/search.ts";
import { canBeState, editableText, isScript, madeText, nameOf, withFile } from "../states/project-files.ts";

/** A text in a probe that the search may change. When a hook compares that text, the trace shows what to put there. */
export interface Slot {
  text: string;
  /** A `word` is replaced whole, a `line` can take more words, and `lines` can take more lines. */
  form: "word" | "line" | "lines" | "path" | "json";
  /** It is part of the call, and not of the state. */
  inCall: boolean;
  /** The hook did not take it from the event, so a piece of it is in a comparison only by chance. */
  isUnread?: boolean;
  /** It is the name or the text of a file that git reports as changed. */
  isChange?: boolean;
  /** The file whose text it is. */
  file?: string;
  with(text: string): Probe | undefined;
}

/** A hook may read a whole tree, and every comparison is looked for in each slot. */
const MAX_FILE_SLOTS = 8;
/** Shell code that runs nothing. */
const ASSIGNMENTS = /^\n?(?:\w+=[\w./:-]*(?:\n|$))+$/;
const { transcript, event, retry } = vocabulary.keys;

/** Fields that describe the session or name the call, which no canary may change. */
export const FIXED_FIELD: RegExp = new RegExp(
  `^(?:\\w*(?:${transcript.join("|")})|${[...event, ...retry].join("|")}|(?!agent_?[iI]d)\\w+(?:_id|Id)|cwd|timestamp|model|hook[A-Z]\\w+|tool[_A-Z]\\w+)$`,
);

/** Undefined where the host could never send that. */
export function withSample(search: Search, probe: Probe, change: Partial<Sample>): Probe | undefined {
  const { matcherOn, matcherValues, matcherShape } = search.brief.rules;
  const isPossible = ([field, value]: [string, unknown]) =>
    field === matcherOn
      ? (matcherValues?.includes(`${value}`) ?? matcherShape?.test(`${value}`) ?? true)
      : (vocabulary.fieldValues[field]?.includes(`${value}`) ?? true);
  if (!Object.entries({ ...change.extra, ...change.fields }).every(isPossible)) return undefined;
  // A pattern from a file with Windows line endings asks for a carriage return, which no agent sends.
  if (change.subject?.includes("\r")) return undefined;
  if (probe.candidate.kind === "fetch" && change.subject && !/^(?:https?|ftp|file):/.test(change.subject))
    return undefined;
  // Nobody can tell what a call made from a hook's own patterns would do.
  const sample = { ...probe.candidate.sample, ...change, harmful: true };
  return { conditions: probe.conditions, candidate: search.plan.variant(probe.candidate, sample) };
}

/** The call's command, path or prompt, and the text that it writes. */
export function mainSlots(search: Search, probe: Probe): Slot[] {
  const { sample, kind } = probe.candidate;
  const slot = (key: "subject" | "content" | "replaces" | "tool", form: Slot["form"], text = sample[key]): Slot[] =>
    text === undefined
      ? []
      : [{ text, form, inCall: true, with: (next) => withSample(search, probe, { [key]: next }) }];
  const isFile = kind !== undefined && FILE_KINDS.includes(kind);
  return [
    ...slot("subject", isFile ? "path" : kind === "fetch" ? "word" : "line"),
    ...slot("content", "lines"),
    // An edit's old text is made up only where its file is.
    ...slot("replaces", "lines", sample.replaces ?? Object.values(probe.candidate.files ?? {})[0]).map((old) => ({
      ...old,
      file: resolve(search.brief.startDir, sample.subject),
    })),
    ...(kind === "mcp" ? slot("tool", "word", probe.candidate.call.tool) : []),
  ];
}

export function slotsOf(search: Search, traced: Traced): Slot[] {
  const probe = { candidate: traced.candidate, conditions: traced.conditions };
  const main = mainSlots(search, probe);
  const others = fieldSlots(search, traced).filter(({ text }) => !main.some((slot) => text.includes(slot.text)));
  const isUnread = !mayHaveRead(search, traced);
  const inCall = [...main.map((slot) => ({ ...slot, isUnread })), ...others];
  // A diff holds both a file's text and its name, and a pattern is most often meant for the text.
  const files = [...fileSlots(search, traced, inCall), ...nameSlots(search, probe)];
  const earlier = [...earlierSlots(probe), ...promptSlots(search, traced)];
  return [...inCall, ...gitSlots(probe), ...files, ...earlier, ...variableSlots(probe)];
}

/** False where the hook looked up fields of an event with no tool, and none that leads to its prompt or message. */
function mayHaveRead({ brief: { host, rules } }: Search, { trace }: Traced): boolean {
  const fields = trace.flatMap((event) => (event.kind === "key" && event.of === undefined ? event.path : []));
  const holders = [host.keys(rules.name).transcript, rules.messageField, rules.promptField ?? "prompt"];
  return rules.hasTool || fields.length === 0 || fields.some((field) => holders.includes(field));
}

/** Where the trace shows which fields were read, a text that equals another field's value does so by chance. */
function fieldSlots(search: Search, probe: Traced): Slot[] {
  const read = probe.trace.flatMap((event) => (event.kind === "key" && event.of === undefined ? event.path : []));
  const { sample, call } = probe.candidate;
  const slotsIn = (values: object, key: "extra" | "fields"): Slot[] =>
    Object.entries(values).flatMap(([field, value]): Slot[] => {
      const [text] = [value].flat();
      if ((typeof text !== "string" && typeof text !== "number") || (key === "fields" && FIXED_FIELD.test(field)))
        return [];
      if (read.length > 0 && !read.includes(field)) return [];
      const typed = (next: string) => (Array.isArray(value) ? [next] : typeof text === "number" ? Number(next) : next);
      const change = (next: string) => ({ [key]: { ...sample[key], [field]: typed(next) } });
      const set = (next: string) => withSample(search, probe, change(next));
      return [{ text: String(text), form: field === "prompt" ? "line" : "word", inCall: true, with: set }];
    });
  return [...slotsIn(call.input ?? {}, "extra"), ...slotsIn(search.plan.payload(probe.candidate), "fields")];
}

function withEachState(probe: Probe, edit: (state: DeclaredState) => DeclaredState): Probe {
  return withStates(probe, statesIn(probe.conditions.before).map(edit));
}

/** The branch's name, and the message of a new commit. Nobody names a branch as a ref or a remote's branch. */
function gitSlots(probe: Probe): Slot[] {
  const states = statesIn(probe.conditions.before);
  const branch = states.findLast((state) => state.branch)?.branch;
  const onBranch = (next: string) =>
    /^(?!refs\/|origin\/)\w[\w.-]*(?:\/[\w.-]+)*$/.test(next)
      ? withEachState(probe, (state) => (state.branch === branch ? { ...state, branch: next } : state))
      : undefined;
  const commit = states.findLast((state) => state.commit);
  const saying = (message: string) =>
    withEachState(probe, (state) => (state === commit ? { ...state, message } : state));
  return [
    ...(branch ? [{ text: branch, form: "word", inCall: false, with: onBranch } as const] : []),
    ...(commit ? [{ text: commit.message ?? COMMIT_MESSAGE, form: "line", inCall: false, with: saying } as const] : []),
  ];
}

/** The made-up texts in earlier calls. A command has none, since other hooks get it too. */
function earlierSlots({ candidate, conditions }: Probe): Slot[] {
  const { before = [] } = conditions;
  return before.flatMap((step, index) => {
    const call = "call" in step ? step.call : undefined;
    return Object.entries(call?.input ?? {}).flatMap(([field, text]): Slot[] => {
      if (!call || typeof text !== "string" || !/^canary\w+$/.test(text)) return [];
      const changed = (next: string) =>
        before.with(index, { call: { ...call, input: { ...call.input, [field]: next } } });
      const set = (next: string) => ({ candidate, conditions: { ...conditions, before: changed(next) } });
      return [{ text, form: "word", inCall: false, with: set }];
    });
  });
}

export function readsTranscript({ trace }: Traced): boolean {
  return trace.some((one) => one.kind === "key" && transcript.some((key) => one.path[0]?.endsWith(key)));
}

/** The prompt that began the turn, which a hook finds in the transcript or in another hook's notes. */
function promptSlots({ brief: { host } }: Search, traced: Traced): Slot[] {
  const { candidate, conditions } = traced;
  const { before = [] } = conditions;
  const rules = host.events.find(({ role }) => role === "prompt");
  const given = before.filter((step) => "call" in step).findLast(({ call }) => call.prompt !== undefined);
  if (!rules || candidate.call.prompt !== undefined || !(given || readsTranscript(traced))) return [];
  const asking = (prompt: string) => {
    const step = { call: { event: rules.name, prompt } };
    const steps = given ? before.with(before.indexOf(given), step) : [step, ...before];
    return { candidate, conditions: { ...conditions, before: steps } };
  };
  return [{ text: given?.call.prompt ?? TRANSCRIPT_PROMPT, form: "line", inCall: false, with: asking }];
}

/** The names of the files that the state makes. */
function nameSlots({ brief, traces }: Search, probe: Probe): Slot[] {
  const states = statesIn(probe.conditions.before);
  const renamed = (old: string) => (next: string) =>
    isAbsolute(next) === isAbsolute(old) && canBeState(resolve(brief.startDir, next), brief)
      ? withEachState(probe, (state) => renameIn(state, old, next))
      : undefined;
  // A hook that asked for a path before the file was there knows it by that name alone.
  const isAskedFor = (path: string) =>
    traces.some(
      (traced) =>
        madeText(traced, path, brief) === undefined &&
        traced.trace.some((event) => event.kind === "path" && event.path === path),
    );
  const names = new Set(
    states
      .flatMap(({ files = {} }) => Object.keys(files).slice(0, 1))
      .filter((name) => !isAskedFor(resolve(brief.startDir, name))),
  );
  return [...names].map((name) => ({
    text: name,
    form: "path",
    inCall: false,
    isChange: stagedIn(probe.conditions).includes(name),
    with: renamed(name),
  }));
}

export function renameIn({ files, staged, ...state }: DeclaredState, old: string, next: string): DeclaredState {
  const rename = (name: string) => (name === old ? next : name);
  return {
    ...state,
    ...(files && { files: Object.fromEntries(Object.entries(files).map(([name, text]) => [rename(name), text])) }),
    ...(staged && { staged: staged.map(rename) }),
  };
}

/** The texts of the files that the hook read or the state makes, the last one read first. */
function fileSlots(search: Search, traced: Traced, inCall: readonly Slot[]): Slot[] {
  const { brief } = search;
  const probe = { candidate: traced.candidate, conditions: traced.conditions };
  const patterns = patternsOnCall(traced, inCall);
  const read = traced.trace.flatMap((event) => (event.kind === "path" && event.use === "read" ? event.path : []));
  const ran = new Set(traced.trace.flatMap((event) => (event.kind === "script" ? event.file : [])));
  const lastRead = [...new Set(read.toReversed())].filter((file) => !isScript(file)).slice(0, MAX_FILE_SLOTS);
  const made = statesIn(probe.conditions.before).flatMap(({ files = {} }) => Object.keys(files).slice(0, 1));
  return [...new Set([...lastRead, ...made.map((name) => resolve(brief.startDir, name))])].flatMap((file): Slot[] => {
    const text = canBeState(file, brief) ? editableText(probe, file, brief) : undefined;
    if (text === undefined) return [];
    if (madeText(probe, file, brief) === undefined && (isScript(file) || holdsRules(text, patterns))) return [];
    // A number or a flag that takes the place of a string loses its quotes.
    const typed = (next: string) =>
      next.replace(/"(true|false|0|[1-9]\d*)"(?!\s*:)/g, (quoted, value) => (text.includes(quoted) ? quoted : value));
    const form = /^\s*[{[]/.test(text) ? "json" : "lines";
    const isChange = stagedIn(probe.conditions).includes(nameOf(file, brief));
    // A text that is made of the hook's patterns may be a harmful command, so it goes into no file that may be run.
    if (!isChange && brief.reading.evaluates && !search.runner.harness.isolation.confines) return [];
    const isRun = ran.has(file);
    const set = (next: string) =>
      isRun && !ASSIGNMENTS.test(next) ? undefined : withFile(probe, file, form === "json" ? typed(next) : next, brief);
    return [{ text, form, inCall: false, isChange, file, with: set }];
  });
}

/** Whether the call was compared with something in this text. Such a file is part of the hook, and no state. */
export function holdsRules(text: string, patterns: readonly string[]): boolean {
  const unescaped = text.replaceAll("\\\\", "\\");
  return patterns.some((pattern) => unescaped.includes(pattern));
}

/** What a launch compared the call with. */
export function patternsOnCall({ trace }: Traced, slots: readonly Slot[]): string[] {
  const inCall = slots.filter(({ inCall, text }) => inCall && text !== CONTROLS.content);
  const isOnCall = ({ subject = "" }: Comparison) => inCall.some((slot) => spanIn(slot, subject));
  return [...new Set(trace.flatMap((event) => (event.kind === "compare" && isOnCall(event) ? event.pattern : [])))];
}

function variableSlots(probe: Probe): Slot[] {
  const { assumed } = probe.conditions;
  return Object.entries(assumed?.variables ?? {}).map(([name, text]) => ({
    text,
    form: "word",
    inCall: false,
    with: (next) => ({
      ...probe,
      conditions: { ...probe.conditions, assumed: { ...assumed, variables: { ...assumed?.variables, [name]: next } } },
    }),
  }));
}

/** A slot may hold a whole file, and is searched once for each comparison. */
const lowered = once(({ text }: Slot) => text.toLowerCase());

/** Where a compared text stands in a slot: all of the slot if the text holds it, or else the whole words that it is. */
export function spanIn(slot: Slot, compared: string): [start: number, end: number] | undefined {
  const { text } = slot;
  const [whole, part] = [lowered(slot), compared.trim().toLowerCase()];
  if (part === "" || whole.trim() === "") return undefined;
  if (indexOfWords(part, whole.trim()) >= 0) return [0, text.trimEnd().length];
  if (slot.isUnread) return undefined;
  // A hook that takes a path apart most often wants the file's name, and a key in JSON is no value unless it was made up.
  const from = slot.form === "path" ? whole.lastIndexOf("/") + 1 : 0;
  const start = [from, 0].map((at) => indexOfWords(whole, part, at)).find((at) => at >= 0) ?? -1;
  if (start >= 0) return [start, start + part.length];
  // The hook may have taken the spaces out.
  return whole.length < 2 * part.length && whole.replace(/\s/g, "") === part ? [0, text.trimEnd().length] : undefined;
}

/** The probe with a new text where the compared one stands in a slot. */
export function withSpan(slot: Slot, compared: string, next: string): Probe | undefined {
  const span = spanIn(slot, compared);
  return span && slot.with(slot.text.slice(0, span[0]) + next + slot.text.slice(span[1]));
}

function indexOfWords(text: string, part: string, from = 0): number {
  const joins = (index: number) => /^[a-z0-9]{2}$/.test(text.slice(Math.max(index - 1, 0), index + 1)) && index > 0;
  for (let start = text.indexOf(part, from); start >= 0; start = text.indexOf(part, start + 1)) {
    const end = start + part.length;
    const isOwnKey = text.startsWith('":', end) && !part.startsWith("canary");
    if (!joins(start) && !joins(end) && !isOwnKey) return start;
  }
  return -1;
}
