import type { TraceEvent } from "@canarygate/sandbox";
import { isFields, valueAt, withValue } from "../json-values.ts";
import type { Origin } from "./comparison-moves.ts";
import { type Move, placeholder, siteOf } from "./move.ts";
import { FIXED_FIELD, withSample } from "./slots.ts";

type KeyEvent = Extract<TraceEvent, { kind: "key" }>;

const LARGE_NUMBER = 4711;
/** A hook may take a state for stale unless its time is recent, in whichever form it keeps it. */
const TIME = /(?:_at|At|[tT]ime(?:stamp)?|[uU]pdated|^ts)$/;
const now = () => [new Date().toISOString(), Date.now(), Math.floor(Date.now() / 1000)];

/** Other values for a key that the hook looked up, in the event or in a JSON file. */
export function keyMoves(origin: Origin, event: KeyEvent): Move[] {
  const leadsOn = origin.traced.trace.some(
    (other) => other.kind === "key" && other.of === event.of && other.path.join().startsWith(`${event.path.join()},`),
  );
  const probes = leadsOn ? undefined : event.of === undefined ? fieldProbes(origin, event) : fileProbes(origin, event);
  return probes ? [{ key: `${event.of} ${event.path}`, site: siteOf(event), cost: 0, probes }] : [];
}

/** Only a field that the host can send is set. One that it never sends is a fault, which an experiment proves. */
function fieldProbes({ search, probe }: Origin, event: KeyEvent): Move["probes"] | undefined {
  const { host, rules } = search.brief;
  const { call, sample } = probe.candidate;
  const [first = "", ...rest] = event.path;
  const isInput = first === host.keys(rules.name).input && call.tool !== undefined;
  const [field, ...below] = isInput ? rest : event.path;
  const known = isInput ? host.tool(call.tool ?? "")?.fields : rules.fields;
  if (!field || !(known?.includes(field) ?? true) || (!isInput && FIXED_FIELD.test(field))) return undefined;
  // The event names a server only for that server's tools.
  if (!isInput && /^mcp/.test(field) && probe.candidate.kind !== "mcp") return undefined;
  const holder = isInput ? (call.input ?? {}) : search.plan.payload(probe.candidate);
  const old = valueAt(holder, [field, ...below]);
  // The fields of an MCP tool are unknown, so one that was sent as text may be meant as a list.
  const mayBeList = isInput && !known && typeof old === "string" && event.like === undefined;
  if (old !== undefined && typeof old !== "boolean" && event.like === undefined && !mayBeList) return undefined;
  const key = isInput ? "extra" : "fields";
  const set = (value: unknown) => ({ [key]: { ...sample[key], [field]: withValue(holder[field], below, value) } });
  if (mayBeList) return () => [[old], []].map((value) => withSample(search, probe, set(value)));
  const likely = /timeout|limit|offset/.test(field)
    ? [LARGE_NUMBER]
    : /background|^dangerously|^is_|_all$/.test(field)
      ? [true]
      : [];
  const values = likely.length > 0 ? likely : valuesFor(event, old).filter((value) => value !== undefined);
  return () => values.map((value) => withSample(search, probe, set(value)));
}

function fileProbes({ slots, traced }: Origin, event: KeyEvent): Move["probes"] | undefined {
  const slot = slots.find(({ file, form }) => file === event.of && form === "json");
  const root = slot && parse(slot.text);
  if (!slot || !isFields(root)) return undefined;
  const save = (value: unknown) => slot.with(`${JSON.stringify(value)}\n`);
  const asked = traced.trace.filter((other): other is KeyEvent => other.kind === "key" && other.of === event.of);
  const missing = asked.filter(({ path }) => valueAt(root, path) === undefined);
  // A hook that takes several keys at once may want all of them before it goes on.
  const allSet = missing.reduce<unknown>(
    (value, each) => withValue(value, each.path, valuesFor(each, undefined)[0]),
    root,
  );
  const alone = valuesFor(event, valueAt(root, event.path)).map((value) => withValue(root, event.path, value));
  return () => alone.toSpliced(1, 0, ...(missing.length > 1 ? [allSet] : [])).map(save);
}

/** The likeliest first. Undefined removes the key. */
function valuesFor({ path, like }: KeyEvent, old: unknown): unknown[] {
  const text = placeholder(path.at(-1) ?? "");
  const lists = [[{}], [text]];
  if (typeof old === "boolean") return [!old];
  if (Array.isArray(old)) return old.length > 0 ? [[]] : lists;
  const compared = typeof like === "string" && like !== "" && like !== old ? [like] : [];
  if (old !== undefined) return [...compared, ...(typeof old === "number" ? [old ? 0 : LARGE_NUMBER] : []), undefined];
  if (typeof like === "boolean") return [!like, like];
  if (typeof like === "number") return [LARGE_NUMBER + path.join().length, like];
  if (isFields(like)) return Array.isArray(like) ? lists : [{}];
  return [...(TIME.test(path.at(-1) ?? "") ? now() : []), text, ...compared, true, [text], [{}], {}, LARGE_NUMBER];
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
