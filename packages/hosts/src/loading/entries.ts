import type { Path, SettingsDocument } from "../model/load.ts";
import type { Problem } from "../model/problem.ts";
import { type Breach, breaches, oneOf } from "../rules.ts";
import { type Fields, isRecord, lookUp, pointerOf, recordAt, textOf, valueAt } from "../values.ts";
import type { Defect, Grammar } from "./grammar.ts";
import { invalidValue, isRemark, unknownFields } from "./problems.ts";
import { type Placed, strayHandlers } from "./strays.ts";

/** A handler with its event and its own faults. */
export interface Entry extends Placed {
  event: string;
  problems: Problem[];
}

export interface Entries {
  entries: Entry[];
  /** Faults of entries that hold no handler. */
  problems: Problem[];
}

interface Walk {
  document: SettingsDocument;
  grammar: Grammar;
  event: string;
}

export function joinEntries(parts: readonly Entries[]): Entries {
  return { entries: parts.flatMap((part) => part.entries), problems: parts.flatMap((part) => part.problems) };
}

/** Gives each handler these faults, or keeps them for the file where there is no handler. */
export function blame(event: string, handlers: readonly Placed[], problems: Problem[]): Entries {
  const entries = handlers.map((placed) => ({ ...placed, event, problems }));
  return { entries, problems: entries.length > 0 ? [] : problems };
}

/** Every handler in the map of events at this path, however it is misshapen. */
export function readEntries(document: SettingsDocument, path: Path, grammar: Grammar): Entries {
  const events = valueAt(document.value, path);
  if (events === undefined || events === null) return { entries: [], problems: [] };
  if (!isRecord(events)) {
    const breach = { field: "hooks", expected: "an object with a key for each event", value: events };
    const problems = [invalidValue(document, path, breach, grammar.loss("shape", "", "hooks"))];
    const entries = strayHandlers(events, path).map((placed) => {
      return { ...placed, event: textOf(placed.handler.event) ?? textOf(placed.group.event) ?? "", problems };
    });
    return { entries, problems };
  }
  const names = Object.keys(events).filter((name) => !grammar.otherKeys?.includes(name));
  return joinEntries(names.map((event) => readEvent({ document, grammar, event }, events[event], [...path, event])));
}

function readEvent(walk: Walk, groups: unknown, path: Path): Entries {
  const { document, grammar, event } = walk;
  if (!grammar.events.some(({ name }) => name === event)) {
    if (isRemark(event)) return { entries: [], problems: [] };
    const siblings = recordAt(document.value, ...path.slice(0, -1));
    const beside = grammar.events.map(({ name }) => name).filter((name) => name in siblings);
    const args = { event, pointer: pointerOf(path), beside };
    const handlers = strayHandlers(groups, path).filter((placed) => isRecord(valueAt(document.value, placed.path)));
    return blame(event, handlers, [{ code: "event-unknown", args, position: document.locate(path, "key") }]);
  }
  if (groups === null && grammar.forgivesNull) return { entries: [], problems: [] };
  if (!Array.isArray(groups)) {
    const problem = flag(walk, "shape", path, { field: event, expected: "a list of groups", value: groups });
    return blame(event, strayHandlers(groups, path), [problem]);
  }
  return joinEntries(groups.map((group, index) => readGroup(walk, group, [...path, index])));
}

function readGroup(walk: Walk, group: unknown, path: Path): Entries {
  const { document, grammar, event } = walk;
  if (!isRecord(group)) {
    const breach = { field: `${event}[${path.at(-1)}]`, expected: "an object with a `hooks` list", value: group };
    return blame(event, strayHandlers(group, path), [flag(walk, "shape", path, breach)]);
  }
  const problems = breaches(group, grammar.group).map((breach) => {
    return flag(walk, breach.field === "hooks" ? "shape" : "group-field", [...path, breach.field], breach);
  });
  if (!Array.isArray(group.hooks)) {
    const handlers = strayHandlers(group, path);
    if (group.hooks === undefined) problems.unshift(noHooksList(walk, path, handlers.length > 0));
    return blame(event, handlers, problems);
  }
  problems.push(...unknownFields(document, path, group, grammar.group));
  if (group.hooks.length === 0) return blame(event, [], problems);
  return joinEntries(
    group.hooks.map((handler, index) => {
      const at = [...path, "hooks", index];
      const found = isRecord(handler) ? [{ path: at, handler }] : strayHandlers(handler, at);
      const placed = found.map((one) => ({ ...one, group, groupPath: path }));
      const breach = { field: `hooks[${index}]`, expected: "an object with `type` and `command`", value: handler };
      const own = isRecord(handler) ? checkHandler(walk, handler, at) : [flag(walk, "shape", at, breach)];
      return blame(event, placed, [...problems, ...own]);
    }),
  );
}

function noHooksList(walk: Walk, path: Path, holdsHandler: boolean): Problem {
  const loss = walk.grammar.loss("no-hooks-list", walk.event, "hooks");
  if (holdsHandler && loss !== "nothing") {
    return { code: "handler-outside-group", args: { loss }, position: walk.document.locate(path) };
  }
  return flag(walk, "no-hooks-list", path, { field: "hooks", expected: "a list", value: undefined });
}

function checkHandler(walk: Walk, handler: Fields, path: Path): Problem[] {
  const { handlers } = walk.grammar;
  const shape = lookUp(handlers, handler.type);
  if (!shape) {
    const breach = { field: "type", expected: oneOf(...Object.keys(handlers)).expected, value: handler.type };
    return [flag(walk, "handler-type", [...path, "type"], breach)];
  }
  const invalid = breaches(handler, shape.fields, shape.required).map((breach) => {
    const defect = shape.required.includes(breach.field) ? "handler-required" : "handler-field";
    return flag(walk, defect, [...path, breach.field], breach);
  });
  return [...invalid, ...unknownFields(walk.document, path, handler, shape.fields)];
}

function flag({ document, grammar, event }: Walk, defect: Defect, path: Path, breach: Breach): Problem {
  return invalidValue(document, path, breach, grammar.loss(defect, event, breach.field));
}
