import { valueAt } from "@canarygate/files";
import { isRecord } from "../common/values.ts";
import type { LoadFault, Loss } from "../model/fault.ts";
import type { Path, SettingsDocument } from "../model/load.ts";
import { blame, type Entries, joinEntries } from "./entries.ts";
import type { Grammar } from "./grammar.ts";
import { strayHandlers } from "./strays.ts";

export interface Misplacement {
  /** By default, only the misplaced entry is lost. */
  loss?(event: string): Loss;
  /** Whether the host looks for this event all over the file. */
  anywhere?(event: string): boolean;
}

/** The events that don't stand directly under `hooks`: at the top level, under a misspelt `hooks`, or further off. */
export function misplacedEvents(
  document: SettingsDocument,
  grammar: Pick<Grammar, "events">,
  { loss = () => "entry", anywhere }: Misplacement = {},
): Entries {
  const names = new Set(grammar.events.map(({ name }) => name));
  const found = pathsTo(names, document.value, []).flatMap((path) => {
    const [event, holder] = [String(path.at(-1)), path.slice(0, -1).join("/")];
    const value = valueAt(document.value, path);
    const handlers = strayHandlers(value, path);
    const holdsHandler = handlers.some((placed) => isRecord(valueAt(document.value, placed.path)));
    const isMeantAsHooks =
      holder !== "hooks" && (/^(hooks\/)?hooks?$/i.test(holder) || anywhere?.(event)) && holdsHandler;
    if (holder === "" ? handlers.length === 0 : !isMeantAsHooks) return [];
    const position = document.locate(path, "key");
    const fault: LoadFault = { code: "event-outside-hooks", args: { event, loss: loss(event) }, position };
    return blame(event, handlers, [fault]);
  });
  return joinEntries(found);
}

function pathsTo(keys: ReadonlySet<string>, value: unknown, path: Path): Path[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const at = [...path, key];
    return [...(keys.has(key) ? [at] : []), ...pathsTo(keys, inner, at)];
  });
}
