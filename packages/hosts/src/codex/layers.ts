import type { FoundHook, Grammar, LoadFault, Path, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  ANYTHING,
  createLayer,
  type Entry,
  invalidSettings,
  type Layer,
  LIST,
  misplacedEvents,
  oneOf,
  orNull,
  readEntries,
  recordAt,
  repeatedKeys,
  SWITCH,
  syntaxFaults,
  TEXT,
  unknownFields,
  unload,
  WHOLE_NUMBER,
} from "@canarygate/host-kit";
import { events } from "./events.ts";
import { readMatcher } from "./routing.ts";

const TOP_LEVEL = { hooks: ANYTHING, ...orNull({ description: TEXT }) };
const OPTIONS = {
  type: ANYTHING,
  ...orNull({ timeout: WHOLE_NUMBER, statusMessage: TEXT, onFailure: oneOf("continue", "block") }),
};
const SKIPPED = { required: [], fields: { type: ANYTHING, prompt: ANYTHING, model: ANYTHING, timeout: ANYTHING } };

function grammarFor(loss: "file" | "host"): Grammar {
  const command = {
    ...OPTIONS,
    command: TEXT,
    async: SWITCH,
    ...orNull({ commandWindows: TEXT, additionalContextLimit: WHOLE_NUMBER }),
  };
  return {
    events,
    otherKeys: ["state", "managed_dir", "windows_managed_dir"],
    group: { ...orNull({ matcher: TEXT }), hooks: LIST },
    handlers: {
      command: { required: ["command"], fields: command },
      mcp_tool: { required: ["server", "tool"], fields: { ...OPTIONS, server: TEXT, tool: TEXT, input: ANYTHING } },
      prompt: SKIPPED,
      agent: SKIPPED,
    },
    loss: (fault) => (fault === "no-hooks-list" ? "entry" : loss),
  };
}

function isToml(file: string): boolean {
  return file.endsWith(".toml");
}

/** One fault drops a whole hooks.json, and in a TOML file it keeps Codex from starting. `inline` is where a manifest holds the events. */
export function layerOf(
  document: SettingsDocument,
  scope: Scope,
  owner: Pick<FoundHook, "root" | "plugin"> = {},
  inline?: Path,
): Layer {
  const toml = isToml(document.file);
  const grammar = grammarFor(toml ? "host" : "file");
  const wired = readEntries(document, inline ?? ["hooks"], grammar);
  for (const entry of wired.entries) entry.faults.push(...floatFaults(document, entry, toml ? "host" : "file"));
  const found = inline ? [wired] : [wired, misplacedEvents(document, grammar)];
  const faults = toml ? syntaxFaults(document, ["bom"], "host") : inline ? [] : jsonFaults(document, grammar);
  const options = (entry: Entry) => ({
    timeoutMs: 1000 * timeoutOf(entry),
    background: entry.handler.async === true,
    env: {},
    ...owner,
  });
  const layer = createLayer({ host: "codex", document, scope, found, faults, options });
  for (const hook of layer.hooks) {
    const fault = reasonToSkip(hook);
    if (fault) unload(hook, fault);
  }
  return layer;
}

function jsonFaults(document: SettingsDocument, grammar: Grammar): LoadFault[] {
  const fields = Object.values(grammar.handlers).flatMap((handler) => Object.keys(handler.fields));
  const read = [...events.map(({ name }) => name), ...Object.keys(grammar.group), ...fields];
  return [
    ...syntaxFaults(document, [], "file"),
    ...unknownFields(document, [], recordAt(document.value), TOP_LEVEL, "file"),
    ...invalidSettings(document, TOP_LEVEL),
    ...repeatedKeys(document, "file").filter(({ args }) => "key" in args && read.includes(args.key)),
  ];
}

/** Codex takes `10.0` for a float, and so for no whole number. */
function floatFaults(document: SettingsDocument, { handler, path }: Entry, loss: "file" | "host"): LoadFault[] {
  return ["timeout", "additionalContextLimit"].flatMap((field): LoadFault[] => {
    const found = WHOLE_NUMBER.test(handler[field]) ? document.textAt([...path, field]) : undefined;
    if (!found || !/^[+\d_]+[.e]/i.test(found)) return [];
    const args = { field, expected: "a whole number without a point", found, loss };
    return [{ code: "value-invalid", args, position: document.locate([...path, field]) }];
  });
}

function timeoutOf({ event, handler: { timeout } }: Entry): number {
  const [usual, most] = event === "SessionEnd" ? [1, 3] : [600, Number.POSITIVE_INFINITY];
  return Math.min(most, Math.max(1, typeof timeout === "number" ? timeout : usual));
}

function reasonToSkip({ event, matcher, matcherAt, type, handler, position }: FoundHook): LoadFault | undefined {
  const { cause } = readMatcher(event, matcher);
  if (cause && matcherAt) return { code: "matcher-invalid", args: { matcher, cause }, position: matcherAt.position };
  if (type === "prompt" || type === "agent") return { code: "handler-unsupported", args: { type }, position };
  if (typeof handler.command !== "string" || handler.command.trim() !== "") return undefined;
  return {
    code: "value-invalid",
    args: { field: "command", expected: "a command", found: "blank", loss: "entry" },
    position,
  };
}
