import { distinct, isFields, parseJson, valueAt, withValue } from "@canarygate/files";
import type { Probe } from "@canarygate/launch";
import type { Trace, TraceEvent } from "@canarygate/sandbox";
import { editableText, isSettings, madeText } from "../states/project-files.ts";
import { LARGE_NUMBER, type Move, placeholder, siteOf } from "./move.ts";
import type { Origin } from "./origin.ts";
import { FIXED_FIELD, spanIn, withSample, withSpan } from "./slots.ts";

type KeyEvent = Extract<TraceEvent, { kind: "key" }>;

/** A hook may take a state for stale unless its time is recent or still to come, in whichever form it keeps it. */
const TIME = /(?:_at|At|[tT]ime(?:stamp)?|[uU]pdated|[uU]ntil|^ts)$/;
const TO_COME = /expir|until|next|deadline/i;
const HOUR_MS = 3_600_000;

function timesFor(key: string): Array<string | number> {
  const time = Date.now() + HOUR_MS * Number(TO_COME.test(key));
  return TIME.test(key) ? [new Date(time).toISOString(), time, Math.floor(time / 1000)] : [];
}

/** Each key that was looked up, once for each value that it is tested for, unless the hook went on into the value. */
function lookupsIn(trace: Trace): KeyEvent[] {
  const events = trace.filter((event) => event.kind === "key");
  const inner = new Set(events.map(({ of, path }) => keyOf({ of, path: path.slice(0, -1) })));
  const likes = new Map(events.flatMap((event) => (event.like === undefined ? [] : [[keyOf(event), event.like]])));
  const tested = new Set(events.filter(({ wanted }) => wanted !== undefined).map(keyOf));
  const telling = events.filter(
    (event) => !inner.has(keyOf(event)) && (event.wanted !== undefined || !tested.has(keyOf(event))),
  );
  return distinct(telling.toReversed(), moveKey)
    .toReversed()
    .map((event) => ({ ...event, like: likes.get(keyOf(event)) }));
}

/** A null counts as no value. */
const givenAt = (root: unknown, path: readonly string[]) => valueAt(root, path) ?? undefined;
const moveKey = (event: KeyEvent) => `${keyOf(event)} ${event.wanted}`;
const keyOf = ({ of, path }: Pick<KeyEvent, "of" | "path">) => `${of} ${path}`;

/** Other values for each key that the hook looked up, in the event or in a JSON file. */
export function keyMoves(origin: Origin): Move[] {
  const { trace } = origin.traced;
  const lookups = lookupsIn(trace);
  // A hook that takes an empty object for no state at all looks up nothing in it.
  const unasked = trace.flatMap((event): KeyEvent[] =>
    event.kind === "path" && !lookups.some(({ of }) => of === event.path)
      ? [{ kind: "key", of: event.path, path: [], file: event.file, line: event.line }]
      : [],
  );
  const isEmpty = (event: KeyEvent) => origin.slots.some(({ file, text }) => file === event.of && text.trim() === "{}");
  const jsonFiles = origin.slots.filter(({ form, text }) => form === "json" && isFields(parseJson(text)));
  const isInJson = ({ of }: KeyEvent) => jsonFiles.some(({ file }) => file === of);
  return [...lookups, ...unasked.filter(isEmpty)].flatMap((event) => {
    const probes =
      event.of === undefined
        ? fieldProbes(origin, event)
        : (entryProbes(origin, event) ?? (isInJson(event) ? () => fileProbes(origin, event, lookups) : undefined));
    // A file of settings, or one that the project already has, is more often the hook's data than a state.
    const isProjects = event.of !== undefined && madeText(origin.probe, event.of, origin.search.brief) === undefined;
    const cost = isProjects || isSettings(event.of ?? "") ? 2 : 0;
    // What was set to an empty object or list is yet to be filled, which is another move.
    const text = event.of && madeText(origin.probe, event.of, origin.search.brief);
    const isHollow = /^(?:\{\}|\[\])$/.test(JSON.stringify(valueAt(parseJson(text ?? undefined), event.path)));
    const key = `${moveKey(event)} ${JSON.stringify(event.like)} ${isHollow}`;
    return probes ? [{ key, site: siteOf(event), cost, probes }] : [];
  });
}

/** Only a field that the host can send is set. One that it never sends is a fault, which an experiment proves. */
function fieldProbes({ search, probe }: Origin, event: KeyEvent): Move["probes"] | undefined {
  const { host, rules } = search.brief;
  const { call, sample } = probe.candidate;
  const [first = "", ...rest] = event.path;
  const isInput = first === host.keys(rules.name).input && call.tool !== undefined;
  const [field, ...below] = isInput ? rest : event.path;
  const known = isInput
    ? host.tool(call.tool ?? "")?.fields
    : (rules.fields ?? Object.keys(search.plan.payload(probe.candidate)));
  if (!field || !(known?.includes(field) ?? true) || (!isInput && FIXED_FIELD.test(field))) return undefined;
  // The event names a server only for that server's tools.
  if (!isInput && /^mcp/.test(field) && probe.candidate.kind !== "mcp") return undefined;
  const holder = isInput ? (call.input ?? {}) : search.plan.payload(probe.candidate);
  const old = givenAt(holder, [field, ...below]);
  // The fields of an MCP tool are unknown, so one that was sent as text may be meant as a list.
  const mayBeList = isInput && !known && typeof old === "string" && event.wanted === undefined;
  if (old !== undefined && typeof old !== "boolean" && event.wanted === undefined && !mayBeList) return undefined;
  const key = isInput ? "extra" : "fields";
  const set = (value: unknown) => ({ [key]: { ...sample[key], [field]: withValue(holder[field], below, value) } });
  if (mayBeList) return () => [[old], []].map((value) => withSample(search, probe, set(value)));
  const likely = /timeout|limit|offset/.test(field)
    ? [LARGE_NUMBER]
    : /background|^dangerously|^is_|_all$/.test(field)
      ? [true]
      : (isInput && event.wanted === undefined && host.tool(call.tool ?? "")?.choices?.[field]) || [];
  const values = likely.length > 0 ? likely : valuesFor(event, old).filter((value) => value !== undefined);
  return () => values.map((value) => withSample(search, probe, set(value)));
}

/** Where the key is a part of the call, the file is a table, and the call is to name one of its entries. */
function entryProbes({ search, probe, slots }: Origin, { of = "", path }: KeyEvent): Move["probes"] | undefined {
  const key = path.at(-1) ?? "";
  const slot = slots.find((one) => one.inCall && spanIn(one, key));
  if (!slot || search.brief.reading.literals.some(({ text }) => text === key)) return undefined;
  const table = valueAt(parseJson(editableText(probe, of, search.brief)), path.slice(0, -1));
  const entries = Object.keys(table ?? {}).filter((name) => /^\w/.test(name) && name !== key);
  return entries.length > 0 ? () => entries.slice(0, 2).map((name) => withSpan(slot, key, name)) : undefined;
}

function fileProbes({ slots }: Origin, event: KeyEvent, lookups: KeyEvent[]): Array<Probe | undefined> {
  const slot = slots.find(({ file, form }) => file === event.of && form === "json");
  const root = parseJson(slot?.text);
  if (!slot) return [];
  const save = (value: unknown) => slot.with(`${JSON.stringify(value)}\n`);
  const asked = lookups.filter(({ of, path }) => of === event.of && givenAt(root, path) === undefined);
  // A hook may take several keys at once, and want all of them before it goes on. A default may be as good as a value.
  const lacking = asked.filter(({ like, wanted }) => wanted !== undefined || !like || isFields(like));
  const allSet = distinct([lacking, asked], ({ length }) => `${length}`)
    .filter(({ length }) => length > 1)
    .map((keys) =>
      keys.reduce<unknown>((value, each) => withValue(value, each.path, valuesFor(each, undefined)[0]), root),
    );
  const alone = valuesFor(event, givenAt(root, event.path)).map((value) => withValue(root, event.path, value));
  return alone.toSpliced(1, 0, ...allSet).map(save);
}

/** The likeliest first. Undefined removes the key. */
function valuesFor({ path, like, wanted }: KeyEvent, given: unknown): unknown[] {
  const text = placeholder(path.at(-1) ?? "");
  const old = given === text && like !== undefined && typeof like !== "string" ? undefined : given;
  const lists = [[{}], [text]];
  const compared = wanted === undefined || wanted === old || wanted === "" ? [] : [wanted];
  if (typeof old === "boolean") return [!old];
  if (Array.isArray(old)) return old.length > 0 ? [[]] : lists;
  if (isFields(old) && Object.keys(old).length === 0) return [{ canary: {} }, { canary: text }, ...lists];
  if (old !== undefined) return [...compared, ...(typeof old === "number" ? [old ? 0 : LARGE_NUMBER] : []), undefined];
  if (typeof like === "boolean") return [!like, like];
  const times = timesFor(path.at(-1) ?? "");
  if (typeof like === "number") return [...times.slice(1), LARGE_NUMBER + path.join().length, like];
  if (isFields(like)) return Array.isArray(like) ? lists : [{}];
  return [...compared, ...times, text, { canary: {} }, true, [text], [{}], LARGE_NUMBER];
}
