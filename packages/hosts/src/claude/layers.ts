import type { FoundHook, LoadFault, Path, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  createLayer,
  type Entries,
  type Entry,
  heldToReading,
  invalidSettings,
  type Layer,
  misplacedEvents,
  readEntries,
  repeatedKeys,
  syntaxFaults,
  textOf,
  textsOf,
  unload,
} from "@canarygate/host-kit";
import { AGENT, failsClosed, grammar, guardsTools, lossOn, PLUGIN_FILE } from "./grammar.ts";
import { SETTINGS } from "./settings.ts";

type Belonging = Pick<FoundHook, "root" | "plugin" | "onlyWithin">;

export function settingsLayer(document: SettingsDocument, scope: Scope): Layer {
  return layerOf(document, scope, wrappedEntries(document), invalidSettings(document, SETTINGS));
}

/** A file of hooks that belongs to a plugin, a skill or an agent. */
export function componentLayer(document: SettingsDocument, scope: Scope, belonging: Belonging, paths?: Path[]): Layer {
  const found = paths?.map((path) => readEntries(document, path, grammar)) ?? wrappedEntries(document);
  const invalid = paths ? [] : invalidSettings(document, PLUGIN_FILE);
  return heldToReading(layerOf(document, scope, found, invalid, belonging), "loose", scope === "agent" ? AGENT : {});
}

function wrappedEntries(document: SettingsDocument): Entries[] {
  const unwrapped = misplacedEvents(document, grammar, { loss: lossOn, anywhere: guardsTools });
  return [readEntries(document, ["hooks"], grammar), unwrapped];
}

const FORGIVEN = ["bom", "code-page", "empty"] as const;

function layerOf(
  document: SettingsDocument,
  scope: Scope,
  found: Entries[],
  invalid: LoadFault[],
  belonging: Belonging = {},
): Layer {
  // Front matter is read as UTF-8, whatever its byte order mark says.
  const readsUtf16 = !document.file.endsWith(".md");
  const faults = [
    ...syntaxFaults(document, readsUtf16 ? [...FORGIVEN, "utf-16"] : FORGIVEN, "file"),
    ...invalid,
    ...repeatedKeys(document, "entry"),
  ];
  const options = (entry: Entry) => ({ ...handlerOptions(entry), ...belonging });
  const layer = createLayer({ host: "claude", document, scope, found, faults, options });
  // A skill's folder stands in for a plugin's, but it has no folder for data.
  const hasData = scope === "plugin" || belonging.plugin !== undefined;
  const lacking = [...(belonging.root ? [] : ["CLAUDE_PLUGIN_ROOT"]), ...(hasData ? [] : ["CLAUDE_PLUGIN_DATA"])];
  for (const hook of layer.hooks) {
    const text = [hook.command, ...(hook.args ?? [])].join(" ");
    const variable = lacking.find((name) => text.includes(`\${${name}}`));
    if (variable && hook.type === "command") {
      refuseToStart(hook, { code: "plugin-variable-unset", args: { variable }, position: hook.position });
    }
  }
  return layer;
}

/** For a command that the host won't start. A hook that fails closed refuses by not starting, so it still has its say. */
export function refuseToStart(hook: FoundHook, fault: LoadFault): void {
  const wasLoaded = hook.loaded;
  unload(hook, fault);
  hook.loaded ||= wasLoaded && failsClosed(hook);
}

function handlerOptions({ event, handler }: Entry) {
  const { timeout, args, type } = handler;
  const usual = type === "agent" ? 60 : type === "prompt" || event === "UserPromptSubmit" ? 30 : 600;
  return {
    timeoutMs: Math.round(1000 * (typeof timeout === "number" && timeout > 0 ? timeout : usual)),
    background: handler.async === true || handler.asyncRewake === true,
    env: {},
    ...(handler.asyncRewake === true && { wakes: true }),
    ...(Array.isArray(args) && { args: textsOf(args) }),
    ...(textOf(handler.if) && { condition: textOf(handler.if) }),
  };
}
