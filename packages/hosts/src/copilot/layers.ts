import type {
  Entry,
  FileFaultKind,
  FoundHook,
  Layer,
  LoadFault,
  LoadRequest,
  Path,
  Rules,
  Scope,
  SettingsDocument,
} from "@canarygate/host-kit";
import {
  createLayer,
  each,
  eventNamed,
  exclude,
  heldToReading,
  invalidSettings,
  invalidValue,
  misplacedEvents,
  OBJECT,
  recordAt,
  repeatedKeys,
  SWITCH,
  syntaxFaults,
  TEXT,
  TEXT_LIST,
  textsOf,
  variablesOf,
} from "@canarygate/host-kit";
import { readEntries } from "./entries.ts";
import { events } from "./events.ts";
import { commandKey } from "./handlers.ts";

const USUAL_SECONDS = 30;
const HOOKS_FILE: Rules = { version: { expected: "1", test: (value) => value === 1 }, disableAllHooks: SWITCH };
const SHARED_SETTINGS: Rules = {
  disableAllHooks: SWITCH,
  enabledPlugins: OBJECT,
  extraKnownMarketplaces: OBJECT,
  companyAnnouncements: TEXT_LIST,
};

const USER_SETTINGS: Rules = {
  ...SHARED_SETTINGS,
  ...each(TEXT, "model planModel banner logLevel copilotUrl proxyUrl"),
  ...each(
    SWITCH,
    "askUser autoUpdate bashEnv beep experimental includeCoAuthoredBy memory mouse renderMarkdown stream",
  ),
};

interface Format {
  /** What one invalid handler costs. */
  loss: "entry" | "file";
  /** The values beside the hooks that void the file if they are wrong. */
  top: Rules;
  forgiven?: readonly FileFaultKind[];
}

type FormatName = "hooks" | "plugin" | "manifest" | "agent" | "settings" | "user-settings" | "borrowed-settings";

const FORMATS: Record<FormatName, Format> = {
  hooks: { loss: "entry", top: HOOKS_FILE },
  plugin: { loss: "file", top: HOOKS_FILE },
  manifest: { loss: "file", top: {} },
  agent: { loss: "file", top: {}, forgiven: ["bom"] },
  settings: { loss: "file", top: { ...SHARED_SETTINGS, model: TEXT }, forgiven: ["empty"] },
  "user-settings": { loss: "file", top: USER_SETTINGS, forgiven: ["empty", "comment", "trailing-comma", "bom"] },
  "borrowed-settings": { loss: "file", top: SHARED_SETTINGS, forgiven: ["empty"] },
};

export interface Origin extends Pick<FoundHook, "root" | "onlyWithin"> {
  format: FormatName;
  scope: Scope;
  /** Where the map of events stands. */
  path?: Path;
}

/** Claude Code's folders in a project, from which this host loads hooks too. */
export function isBorrowed(file: string): boolean {
  return /[\\/]\.claude[\\/](settings[\w.]*|agents[\\/].+)$/.test(file);
}

export function layerOf(document: SettingsDocument, origin: Origin, request: LoadRequest): Layer {
  const { format, scope, path = ["hooks"], ...belonging } = origin;
  const { loss, top, forgiven = [] } = FORMATS[format];
  const borrowed = isBorrowed(document.file);
  const found = [
    readEntries({ document, loss, borrowed }, path),
    ...(borrowed ? [] : [misplacedEvents(document, { events })]),
  ];
  const faults: LoadFault[] = [
    ...syntaxFaults(document, forgiven, "file"),
    ...invalidSettings(document, top),
    ...repeatedKeys(document, "entry"),
  ];
  const options = ({ handler, path: at }: Entry) => {
    const key = (handler.type ?? "command") === "command" ? commandKey(handler, request.platform) : undefined;
    const seconds = [handler.timeoutSec, handler.timeout].find((value) => typeof value === "number" && value > 0);
    return {
      ...(key && { command: String(handler[key]), position: document.locate([...at, key]) }),
      ...(key === "exec" && { args: textsOf(handler.args) }),
      timeoutMs: Math.round(1000 * Number(seconds ?? USUAL_SECONDS)),
      background: false,
      sequential: true,
      env: variablesOf(recordAt(handler, "env")),
      projectDir: request.repository?.root ?? request.startDir,
      ...(borrowed && { borrowed }),
      ...belonging,
    };
  };
  const layer = createLayer({ host: "copilot", document, scope, found, faults, options });
  return format === "agent" ? asAgent(layer) : layer;
}

/** The host passes over a whole agent that has no description, or anything but its own events under `hooks`. */
function asAgent(layer: Layer): Layer {
  const { document, loaded } = heldToReading(layer, "strict", { description: TEXT });
  const value = Object.keys(recordAt(document.value, "hooks")).find((key) => !eventNamed(events, key));
  if (!loaded || value === undefined) return layer;
  const fault = { field: "hooks", expected: "a map of Copilot CLI's own events", value };
  return exclude(layer, invalidValue(document, ["hooks", value], fault, "file"));
}
