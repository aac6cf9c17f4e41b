import { basename, dirname, join } from "node:path";
import type { Loaded, LoadFault, LoadRequest, Scope } from "@canarygate/host-kit";
import {
  asUninstalled,
  collect,
  exclude,
  foldersFromRoot,
  hooksIn,
  ifProtected,
  invalidValue,
  isRecord,
  type Layer,
  lastSetting,
  lossOf,
  type Open,
  openOnce,
  type RuleRequest,
  recordAt,
  switchFault,
  systemFolder,
  textOf,
  textsOf,
  unload,
  unread,
  untrustedFault,
} from "@canarygate/host-kit";
import { loadGeminiRules } from "@canarygate/permissions";
import { extensionLayers } from "./extensions.ts";
import { layerOf } from "./layers.ts";
import { isTrusted } from "./trust.ts";
import { userPaths } from "./user-paths.ts";
import { fromEnvFile, resolved } from "./variables.ts";

const SYSTEM = {
  linux: "etc/gemini-cli",
  darwin: "Library/Application Support/GeminiCli",
  win32: "ProgramData/gemini-cli",
};
const TRUST_STEP = "Start `gemini` in that folder and trust it, or run /permissions there.";

export function load(request: RuleRequest): Loaded {
  const { env, settings, startDir } = request;
  const userFolder = userPaths(request).settings;
  const systemFile = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(systemFolder(request, SYSTEM), "settings.json");
  const trusted = isTrusted(request, userFolder, systemFile);
  const usual = [join(userFolder, "settings.json"), join(startDir, ".gemini/settings.json"), systemFile];
  const inherited = fromEnvFile(request, usual.map(request.reader.read));
  const openRaw = openOnce(request);
  // Variables are filled into the settings, but not into an extension's file of hooks.
  const open: Open = (...parts) => {
    const document = openRaw(...parts);
    return document && basename(document.file) !== "hooks.json"
      ? resolved(document, { ...inherited, ...env })
      : document;
  };
  const layers = settings ? loneLayers(open, settings) : allLayers(request, open, userFolder, systemFile);
  for (const hook of hooksIn(layers)) hook.env = { ...inherited, ...hook.env };

  const needsTrust = !settings || basename(dirname(settings)) === ".gemini";
  if (needsTrust && !trusted && !request.assumeTrusted) distrust(layers, startDir);
  applySwitches(layers);
  applyReplacement(layers);
  silenceEvents(layers);
  const others = settings ? [] : overlooked(request, open, userFolder);
  return collect([...layers, ...others], trusted, loadGeminiRules(layers, systemFile, request));
}

function layersAt(open: Open, file: string, scope: Scope, root?: string): Layer[] {
  const document = open(file);
  return document ? [layerOf(document, scope, root)] : [];
}

/** Lowest precedence first. */
function allLayers(request: LoadRequest, open: Open, userFolder: string, systemFile: string): Layer[] {
  const { reader, startDir } = request;
  const managed = (file: string) => ifProtected(layersAt(open, file, "managed"), reader);
  const settings = [
    ...managed(join(dirname(systemFile), "system-defaults.json")),
    ...layersAt(open, join(userFolder, "settings.json"), "user"),
    ...layersAt(open, join(startDir, ".gemini/settings.json"), "project"),
    ...managed(systemFile),
  ];
  const security = Object.assign({}, ...settings.map(({ document }) => recordAt(document.value, "security")));
  return [
    ...settings,
    ...extensionLayers(request, open, join(userFolder, "extensions"), security),
    ...asUninstalled(extensionInProject(request, open)),
  ];
}

/** The extension whose source is this project, unless its hooks file was written for another host. */
function extensionInProject(request: LoadRequest, open: Open): Layer[] {
  const root = foldersFromRoot(request).findLast((folder) =>
    request.reader.exists(join(folder, "gemini-extension.json")),
  );
  if (root === undefined) return [];
  const isShared = request.reader.exists(join(root, ".claude-plugin"));
  const isOurs = ({ hooks }: Layer) => hooks.some(({ event }) => /^(?:Before|After)/.test(event));
  return layersAt(open, join(root, "hooks/hooks.json"), "plugin", root).filter((layer) => !isShared || isOurs(layer));
}

function loneLayers(open: Open, file: string): Layer[] {
  const isExtensions = basename(file) === "hooks.json" && basename(dirname(file)) === "hooks";
  return isExtensions ? layersAt(open, file, "plugin", dirname(dirname(file))) : layersAt(open, file, "flag");
}

/** Files in which people put hooks, but which the CLI doesn't read from here. */
function overlooked(request: LoadRequest, open: Open, userFolder: string): Layer[] {
  const above = foldersFromRoot(request)
    .slice(0, -1)
    .flatMap((folder) => {
      const layers = layersAt(open, join(folder, ".gemini/settings.json"), "project");
      return unread(layers, { why: "above-start", instead: folder });
    });
  const misplaced = [userFolder, join(request.startDir, ".gemini")].flatMap((folder) => {
    const layers = ["settings.local.json", "hooks.json"].flatMap((name) => layersAt(open, join(folder, name), "local"));
    return unread(layers, { why: "wrong-place", instead: join(folder, "settings.json") });
  });
  return [...above, ...misplaced];
}

/** In an untrusted folder the project's settings aren't read, and the other settings' hooks don't run. */
function distrust(layers: readonly Layer[], folder: string): void {
  for (const layer of layers.filter(({ scope }) => scope !== "plugin")) {
    const fault = untrustedFault(layer, folder, TRUST_STEP);
    if (layer.scope === "project") exclude(layer, fault);
    else for (const hook of layer.hooks) unload(hook, fault);
  }
}

function applySwitches(layers: readonly Layer[]): void {
  const hooks = hooksIn(layers);
  const settings = layers.filter((layer) => layer.loaded && layer.scope !== "plugin");
  const enabled = lastSetting(settings, "hooksConfig", "enabled");
  if (enabled && !(enabled.value ?? true)) {
    for (const hook of hooks) unload(hook, switchFault(enabled, "hooksConfig.enabled: false"));
  }
  for (const layer of settings) {
    const disabled = textsOf(recordAt(layer.document.value, "hooksConfig").disabled);
    for (const hook of hooks.filter(({ handler, command }) => disabled.includes(textOf(handler.name) || command))) {
      unload(hook, switchFault({ layer, path: ["hooksConfig", "disabled"] }, "hooksConfig.disabled", "this"));
    }
  }
}

/** Only objects are merged, so any other value of `hooks` replaces the hooks of the settings below it. */
function applyReplacement(layers: readonly Layer[]): void {
  const settings = layers.filter((layer) => layer.loaded && layer.scope !== "plugin");
  for (const [index, { document }] of settings.entries()) {
    const value = recordAt(document.value).hooks;
    if (value === undefined || isRecord(value)) continue;
    const expected = "an object that can be merged with the hooks of other settings";
    const fault = invalidValue(document, ["hooks"], { field: "hooks", expected, value }, "entry");
    for (const hook of hooksIn(settings.slice(0, index))) unload(hook, fault);
  }
}

/** A matcher that is no string breaks the matching of its whole event, if its own hook is otherwise in force. */
function silenceEvents(layers: readonly Layer[]): void {
  const hooks = hooksIn(layers);
  const silenced = new Map<string, LoadFault>();
  for (const { event, problems: faults } of hooks) {
    const [fault, ...others] = faults.filter((one) => lossOf(one) !== "nothing");
    if (fault && others.length === 0 && lossOf(fault) === "event") silenced.set(event, fault);
  }
  for (const hook of hooks) {
    const fault = silenced.get(hook.event);
    if (fault && hook.loaded) unload(hook, fault);
  }
}
