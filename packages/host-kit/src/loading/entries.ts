import { valueAt } from "@canarygate/files";
import { type FieldFault, fieldFaults, oneOf } from "../common/field-rules.ts";
import { type Fields, isRecord, lookUp, pointerOf, recordAt, textOf } from "../common/values.ts";
import type { LoadFault } from "../model/fault.ts";
import type { Path, SettingsDocument } from "../model/load.ts";
import { invalidValue, isRemark, unknownFields } from "./faults.ts";
import { type EntryFault, type Grammar, handlerType } from "./grammar.ts";
import { type Placed, strayHandlers } from "./strays.ts";

/** A handler with its event and its own faults. */
export interface Entry extends Placed {
  event: string;
  faults: LoadFault[];
}

export interface Entries {
  entries: Entry[];
  /** Faults of entries that hold no handler. */
  faults: LoadFault[];
}

interface Walk {
  document: SettingsDocument;
  grammar: Grammar;
  event: string;
}

export function joinEntries(parts: readonly Entries[]): Entries {
  return { entries: parts.flatMap((part) => part.entries), faults: parts.flatMap((part) => part.faults) };
}

/** Gives each handler these faults, or keeps them for the file where there is no handler. */
export function blame(event: string, handlers: readonly Placed[], faults: LoadFault[]): Entries {
  const entries = handlers.map((placed) => ({ ...placed, event, faults }));
  return { entries, faults: entries.length > 0 ? [] : faults };
}

/** Every handler in the map of events at this path, however it is misshapen. */
export function readEntries(document: SettingsDocument, path: Path, grammar: Grammar): Entries {
  const events = valueAt(document.value, path);
  if (events === undefined || events === null) return { entries: [], faults: [] };
  if (!isRecord(events)) {
    const fault = { field: "hooks", expected: "an object with a key for each event", value: events };
    const faults = [invalidValue(document, path, fault, grammar.loss("shape", "", "hooks"))];
    const entries = strayHandlers(events, path).map((placed) => {
      return { ...placed, event: textOf(placed.handler.event) ?? textOf(placed.group.event) ?? "", faults };
    });
    return { entries, faults };
  }
  const names = Object.keys(events).filter((name) => !grammar.otherKeys?.includes(name));
  return joinEntries(names.map((event) => readEvent({ document, grammar, event }, events[event], [...path, event])));
}

/** The handlers under a key that names none of the host's events. `path` leads to that key. */
export function underUnknownEvent(document: SettingsDocument, path: Path, events: Grammar["events"]): Entries {
  const event = String(path.at(-1));
  if (isRemark(event)) return { entries: [], faults: [] };
  const siblings = recordAt(document.value, ...path.slice(0, -1));
  const beside = events.map(({ name }) => name).filter((name) => name in siblings);
  const args = { event, pointer: pointerOf(path), beside };
  const handlers = strayHandlers(siblings[event], path).filter((placed) =>
    isRecord(valueAt(document.value, placed.path)),
  );
  return blame(event, handlers, [{ code: "event-unknown", args, position: document.locate(path, "key") }]);
}

function readEvent(walk: Walk, groups: unknown, path: Path): Entries {
  const { document, grammar, event } = walk;
  if (!grammar.events.some(({ name }) => name === event)) return underUnknownEvent(document, path, grammar.events);
  if (groups === null && grammar.forgivesNull) return { entries: [], faults: [] };
  if (isRecord(groups) && grammar.forgivesLoneGroup) return readGroup(walk, groups, path);
  if (!Array.isArray(groups)) {
    const fault = flag(walk, "shape", path, { field: event, expected: "a list of groups", value: groups });
    return blame(event, strayHandlers(groups, path), [fault]);
  }
  return joinEntries(groups.map((group, index) => readGroup(walk, group, [...path, index])));
}

function readGroup(walk: Walk, group: unknown, path: Path): Entries {
  const { document, grammar, event } = walk;
  if (!isRecord(group)) {
    const fault = { field: `${event}[${path.at(-1)}]`, expected: "an object with a `hooks` list", value: group };
    return blame(event, strayHandlers(group, path), [flag(walk, "shape", path, fault)]);
  }
  const faults = fieldFaults(group, grammar.group).map((fault) => {
    return flag(walk, fault.field === "hooks" ? "shape" : "group-field", [...path, fault.field], fault);
  });
  if (!Array.isArray(group.hooks)) {
    const handlers = strayHandlers(group, path);
    if (group.hooks === undefined) faults.unshift(noHooksList(walk, path, handlers.length > 0));
    return blame(event, handlers, faults);
  }
  faults.push(...unknownFields(document, path, group, grammar.group));
  if (group.hooks.length === 0) return blame(event, [], faults);
  return joinEntries(
    group.hooks.map((handler, index) => {
      const at = [...path, "hooks", index];
      const found = isRecord(handler) ? [{ path: at, handler }] : strayHandlers(handler, at);
      const placed = found.map((one) => ({ ...one, group, groupPath: path }));
      const fault = { field: `hooks[${index}]`, expected: "an object with `type` and `command`", value: handler };
      const own = isRecord(handler) ? checkHandler(walk, handler, at) : [flag(walk, "shape", at, fault)];
      return blame(event, placed, [...faults, ...own]);
    }),
  );
}

function noHooksList(walk: Walk, path: Path, holdsHandler: boolean): LoadFault {
  const loss = walk.grammar.loss("no-hooks-list", walk.event, "hooks");
  if (holdsHandler && loss !== "nothing") {
    return { code: "handler-outside-group", args: { loss }, position: walk.document.locate(path) };
  }
  return flag(walk, "no-hooks-list", path, { field: "hooks", expected: "a list", value: undefined });
}

function checkHandler(walk: Walk, handler: Fields, path: Path): LoadFault[] {
  const { handlers } = walk.grammar;
  const shape = lookUp(handlers, handlerType(handler, walk.grammar));
  if (!shape) {
    const fault = { field: "type", expected: oneOf(...Object.keys(handlers)).expected, value: handler.type };
    return [flag(walk, "handler-type", [...path, "type"], fault)];
  }
  const invalid = fieldFaults(handler, shape.fields, shape.required).map((fault) => {
    const kind = shape.required.includes(fault.field) ? "handler-required" : "handler-field";
    return flag(walk, kind, [...path, fault.field], fault);
  });
  return [...invalid, ...unknownFields(walk.document, path, handler, shape.fields)];
}

function flag({ document, grammar, event }: Walk, kind: EntryFault, path: Path, fault: FieldFault): LoadFault {
  return invalidValue(document, path, fault, grammar.loss(kind, event, fault.field));
}
