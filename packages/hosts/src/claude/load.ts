import { basename, dirname, join } from "node:path";
import { isWithin } from "@canarygate/files";
import type { Loaded, LoadRequest, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  collect,
  exclude,
  foldersFromRoot,
  hooksIn,
  type Layer,
  lastSetting,
  type Open,
  openOnce,
  type RuleRequest,
  recordAt,
  systemFolder,
  textOf,
  unread,
  untrustedFault,
} from "@canarygate/host-kit";
import { loadClaudeRules, type Overlooked } from "@canarygate/permissions";
import { frontMatterLayers, manifestLayer, runAsAgent } from "./components.ts";
import { applyEnvironment } from "./environment.ts";
import { componentLayer, settingsLayer } from "./layers.ts";
import { findPlugins, pluginLayers } from "./plugins.ts";
import { checkServers } from "./servers.ts";
import { applySwitches } from "./switches.ts";
import { stateFile, userPaths } from "./user-paths.ts";

const MANAGED = {
  linux: "etc/claude-code",
  darwin: "Library/Application Support/ClaudeCode",
  win32: "Program Files/ClaudeCode",
};
const TRUST_STEP = "Start `claude` in that folder and accept its trust dialog.";

export function load(request: RuleRequest): Loaded {
  const open = openOnce(request);
  const { startDir } = request;
  const configFolder = userPaths(request).settings;
  const state = request.reader.read(stateFile(request));
  const trusted = Object.entries(recordAt(state?.value, "projects")).some(([folder, project]) => {
    return recordAt(project).hasTrustDialogAccepted === true && isWithin(folder, startDir);
  });
  if (request.settings) {
    const layers = [open(request.settings) ?? []].flat().map(loneLayer);
    applyEnvironment(request, state, layers, layers);
    applySwitches(layers, layers);
    const withRules = layers.filter(({ scope }) => scope === "flag");
    return collect(layers, trusted, loadClaudeRules(withRules, [], request));
  }

  const settings = settingsLayers(request, open, configFolder);
  // The state file can outgrow our limit, and then says nothing either way.
  const isUntrusted = !trusted && !request.assumeTrusted && !state?.faults.some(({ kind }) => kind === "unreadable");
  const plugins = findPlugins(request, settings, !isUntrusted);
  const ofPlugins = pluginLayers(request, open, plugins, settings);
  const personal = frontMatterLayers(request, open, configFolder);
  const inProject = foldersFromRoot(request).map((folder) => join(folder, ".claude"));
  const shared = inProject.flatMap((folder) => frontMatterLayers(request, open, folder));
  for (const layer of shared.filter(({ scope }) => scope === "agent" && isUntrusted)) {
    exclude(layer, untrustedFault(layer, startDir, TRUST_STEP));
  }
  const layers = [...settings, ...ofPlugins, ...personal, ...shared];
  const agent = textOf(lastSetting(settings, "agent")?.value);
  if (agent) runAsAgent(request, agent, [configFolder, ...inProject], layers);
  applyEnvironment(request, state, settings, layers);
  applySwitches(settings, layers);
  checkServers(request, hooksIn(layers), plugins, state, systemFolder(request, MANAGED));
  const others = overlooked(request, open, configFolder, state);
  const rules = loadClaudeRules(settings, others, request);
  return collect([...layers, ...others.flatMap(({ layer, ...args }) => unread([layer], args))], trusted, rules);
}

/** Lowest precedence first. */
function settingsLayers(request: LoadRequest, open: Open, configFolder: string): Layer[] {
  const { startDir, repository, reader } = request;
  const managed = systemFolder(request, MANAGED);
  const files: Array<[Scope, string]> = [
    ["user", join(configFolder, "settings.json")],
    ["project", join(startDir, ".claude/settings.json")],
    ["local", join(startDir, ".claude/settings.local.json")],
    ["local", join(repository?.mainCheckout ?? startDir, ".claude/settings.local.json")],
    ["managed", join(managed, "managed-settings.json")],
    ...reader.find(join(managed, "managed-settings.d"), "*.json").map((file): [Scope, string] => ["managed", file]),
  ];
  return files.flatMap(([scope, file]) => {
    const document = open(file);
    return document ? settingsLayer(document, scope) : [];
  });
}

function loneLayer(document: SettingsDocument): Layer {
  const [name, folder] = [basename(document.file), dirname(document.file)];
  if (name.endsWith(".md")) {
    const isAgent = folder.split(/[\\/]/).includes("agents");
    // A skill that is read alone may be a plugin's.
    const belonging = isAgent ? {} : { root: folder, plugin: basename(folder) };
    return componentLayer(document, isAgent ? "agent" : "skill", belonging, [["hooks"]]);
  }
  if (basename(folder) === ".claude-plugin") return manifestLayer(document, dirname(folder));
  const isPlugins = basename(folder) === "hooks" && name === "hooks.json";
  return isPlugins ? componentLayer(document, "plugin", { root: dirname(folder) }) : settingsLayer(document, "flag");
}

/** Files in which people put hooks and permission rules, but which the host doesn't read from here. */
function overlooked(request: LoadRequest, open: Open, configFolder: string, state?: SettingsDocument): Overlooked[] {
  const at = (scope: Scope, document: SettingsDocument | undefined, why: Overlooked["why"], instead: string) =>
    document ? [{ layer: settingsLayer(document, scope), why, instead }] : [];
  const above = foldersFromRoot(request)
    .slice(0, -1)
    .flatMap((folder) => [
      ...at("project", open(folder, ".claude/settings.json"), "above-start", folder),
      ...at("local", open(folder, ".claude/settings.local.json"), "above-start", folder),
    ]);
  const project = join(request.startDir, ".claude");
  const manifests = [request.startDir, project].map((folder) => join(folder, ".claude-plugin/plugin.json"));
  const isPluginSource = manifests.some((file) => request.reader.read(file));
  const misplaced = (scope: Scope, folder: string, document?: SettingsDocument) =>
    at(scope, document, "wrong-place", join(folder, "settings.json"));
  const names = isPluginSource ? ["permissions.json"] : ["hooks/hooks.json", "hooks.json", "permissions.json"];
  const { hooks, permissions } = recordAt(state?.value);
  return [
    ...above,
    ...names.flatMap((name) => misplaced("project", project, open(project, name))),
    ...misplaced("user", configFolder, open(configFolder, "settings.local.json")),
    ...((hooks ?? permissions) === undefined ? [] : misplaced("user", configFolder, state)),
  ];
}
