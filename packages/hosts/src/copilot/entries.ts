import { valueAt } from "@canarygate/files";
import type { Entries, EventRules, FieldFault, Fields, Loss, Path, SettingsDocument } from "@canarygate/host-kit";
import {
  blame,
  eventNamed,
  invalidValue,
  isRecord,
  joinEntries,
  strayHandlers,
  underUnknownEvent,
  unknownFields,
} from "@canarygate/host-kit";
import { events, isCapitalised } from "./events.ts";
import { fieldsOf, handlerFaults, matcherFaults } from "./handlers.ts";

export interface Source {
  document: SettingsDocument;
  /** What one invalid handler costs. */
  loss: Loss;
  /** The file is Claude Code's, so what only that host knows is no fault of its author. */
  borrowed: boolean;
}

/** Claude Code's options that change what a hook does, and that this host passes over. */
const MISSED_OPTIONS = ["if", "async", "asyncRewake", "shell"];

/** Every handler in the map of events at this path. An event's list holds handlers, groups of them, or both. */
export function readEntries(source: Source, path: Path): Entries {
  const { document } = source;
  const byEvent = valueAt(document.value, path);
  if (byEvent === undefined) return joinEntries([]);
  if (!isRecord(byEvent)) {
    const fault = { field: "hooks", expected: "an object with a key for each event", value: byEvent };
    const faults = [invalidValue(document, path, fault, "file")];
    return { ...blame("", strayHandlers(byEvent, path), faults), faults };
  }
  // Whatever their order in the file, the hooks under an event's own name run first.
  const inOrder = Object.entries(byEvent).sort(([a], [b]) => Number(isCapitalised(a)) - Number(isCapitalised(b)));
  const parts = inOrder.flatMap(([event, list]): Entries[] => {
    const at = [...path, event];
    const rules = eventNamed(events, event);
    if (!rules) return source.borrowed ? [] : [underUnknownEvent(document, at, events)];
    if (Array.isArray(list)) return list.map((item, index) => readItem(source, rules, item, [...at, index]));
    const fault = invalidValue(document, at, { field: event, expected: "a list of handlers", value: list }, "file");
    return [blame(event, strayHandlers(list, at), [fault])];
  });
  return joinEntries(parts);
}

function readItem(source: Source, rules: EventRules, item: unknown, path: Path, outer?: Fields): Entries {
  const { document, loss, borrowed } = source;
  const flag = (fault: FieldFault, at: Path) => invalidValue(document, at, fault, loss);
  if (!isRecord(item) || (outer && Array.isArray(item.hooks))) {
    const fault = { field: `${rules.name}[${path.at(-1)}]`, expected: "an object with a command", value: item };
    return blame(rules.name, strayHandlers(item, path), [flag(fault, path)]);
  }
  if (Array.isArray(item.hooks)) {
    return joinEntries(
      item.hooks.map((inner, index) => readItem(source, rules, inner, [...path, "hooks", index], item)),
    );
  }
  // A handler's own matcher replaces its group's.
  const [group, groupPath] = outer && item.matcher === undefined ? [outer, path.slice(0, -2)] : [item, path];
  const unknown = unknownFields(document, path, item, fieldsOf(item)).filter(
    ({ args }) => !borrowed || ("field" in args && MISSED_OPTIONS.includes(args.field)),
  );
  const isUnset = group === outer && group.matcher === null;
  const faults = [
    ...(isUnset ? [] : matcherFaults(group, rules)).map((fault) => flag(fault, [...groupPath, fault.field])),
    ...handlerFaults(item, rules).map((fault) => flag(fault, [...path, fault.field])),
    ...unknown,
  ];
  return blame(rules.name, [{ path, handler: item, group, groupPath }], faults);
}
