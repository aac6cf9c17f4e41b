import { basename, dirname, join, relative } from "node:path";
import { foldersUpFrom, isWithin } from "@canarygate/files";
import type { Loaded, LoadFault, LoadRequest, Repository, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  asUninstalled,
  collect,
  containLoss,
  exclude,
  foldersFromRoot,
  hooksIn,
  type Layer,
  lastSetting,
  noteMissingPlugin,
  noteUnknownServer,
  type Open,
  openOnce,
  type RuleRequest,
  recordAt,
  switchedOff,
  switchFault,
  systemFolder,
  textsOf,
  unload,
  unread,
  untrustedFault,
} from "@canarygate/host-kit";
import { loadCodexRules, type RuleFolder } from "@canarygate/permissions";
import { layerOf } from "./layers.ts";
import { activeVersion, layersInPlugin, MANIFESTS } from "./plugins.ts";
import { isTrusted, reviewFault } from "./trust.ts";
import { userPaths } from "./user-paths.ts";

const SYSTEM = { linux: "etc/codex", darwin: "etc/codex", win32: "ProgramData/OpenAI/Codex" };
const TRUST_STEP = "Start `codex` in that folder and trust it, then review its hooks with /hooks.";

interface Loading {
  request: LoadRequest;
  open: Open;
  codexHome: string;
  user?: SettingsDocument;
  trusts(folder: string): boolean;
}

export function load(given: RuleRequest): Loaded {
  const codexHome = userPaths(given).settings;
  const user = given.reader.read(join(codexHome, "config.toml"));
  const request = { ...given, repository: projectOf(given, user) };
  const trusts = (folder: string) => isTrusted(user, folder, request, given.repository);
  const loading = { request, open: openOnce(request), codexHome, user, trusts };
  const layers = request.settings ? loneLayers(loading, request.settings) : allLayers(loading);
  applySwitches(layers);
  const envFile = join(codexHome, ".env");
  const env = variablesIn(request, envFile);
  layers.find(({ hooks }) => hooks.length > 0)?.faults.push(...skippedVariables(request, envFile));
  const configs = [user, ...layers.map(({ document }) => document)];
  const servers = configs.flatMap((config) => Object.keys(recordAt(config?.value, "mcp_servers")));
  for (const hook of hooksIn(layers)) {
    hook.env = env;
    if (hook.scope !== "plugin") noteUnknownServer(hook, servers, hook.handler.onFailure === "block");
  }
  const rules = loadCodexRules(request.settings ? [] : ruleFolders(loading), request);
  return collect(layers, trusts(request.startDir), rules);
}

/** The project ends at the nearest folder with one of `project_root_markers`, and by default at the git root. */
function projectOf({ reader, startDir, repository }: LoadRequest, user?: SettingsDocument): Repository | undefined {
  const markers = recordAt(user?.value).project_root_markers;
  if (!Array.isArray(markers)) return repository;
  const isRoot = (folder: string) => textsOf(markers).some((marker) => reader.exists(join(folder, marker)));
  const root = foldersUpFrom(startDir).find(isRoot) ?? startDir;
  const isInCheckout = repository && isWithin(repository.root, root);
  return { root, mainCheckout: isInCheckout ? join(repository.mainCheckout, relative(repository.root, root)) : root };
}

/** Codex can't parse a line of its `.env` that starts with a byte order mark, or has a carriage return before its end. */
const UNREAD_LINE = /^\uFEFF|\r(?!$)/;

/** Codex fills in earlier variables, and doesn't let the file set its own. */
function variablesIn({ reader, env }: LoadRequest, file: string): Record<string, string> {
  const written = reader.variables(file, UNREAD_LINE);
  const set: Record<string, string> = {};
  for (const [name, value] of Object.entries(written).filter(([key]) => !/^CODEX_/i.test(key))) {
    set[name] = value.replace(/\$\{?(\w+)\}?/g, (_, other: string) => set[other] ?? env[other] ?? written[other] ?? "");
  }
  return set;
}

function skippedVariables({ reader }: LoadRequest, file: string): LoadFault[] {
  const read = reader.variables(file, UNREAD_LINE);
  const names = Object.keys(reader.variables(file)).filter((name) => !Object.hasOwn(read, name));
  return names.length > 0
    ? [{ code: "variable-skipped", args: { names }, position: { file, line: 1, column: 1 } }]
    : [];
}

function ruleFolders({ request, codexHome, trusts }: Loading): RuleFolder[] {
  const inProject = foldersFromRoot(request).map((folder): RuleFolder => {
    const isLoaded = request.assumeTrusted || trusts(folder);
    return { folder: join(folder, ".codex"), scope: "project", untrusted: isLoaded ? undefined : folder };
  });
  return [
    { folder: systemFolder(request, SYSTEM), scope: "managed" },
    { folder: codexHome, scope: "user" },
    ...inProject.filter(({ folder }) => folder !== codexHome),
  ];
}

function allLayers(loading: Loading): Layer[] {
  const { request, open, codexHome } = loading;
  const inFolder = (folder: string, scope: Scope, names = ["hooks.json", "config.toml"]) => {
    return names.flatMap((name) => open(folder, name) ?? []).map((document) => layerOf(document, scope));
  };
  const managed = inFolder(systemFolder(request, SYSTEM), "managed", [
    "hooks.json",
    "config.toml",
    "requirements.toml",
  ]);
  const personal = inFolder(codexHome, "user").map((layer) => reviewed(loading, layer));
  const shared = foldersFromRoot(request).flatMap((folder) => {
    const { root = folder, mainCheckout = folder } = request.repository ?? {};
    // A linked worktree takes the main checkout's hooks.
    const source = join(mainCheckout, relative(root, folder), ".codex");
    const layers = inFolder(source, "project").map((layer) => inProject(loading, layer, folder));
    const own = inFolder(join(folder, ".codex"), "project");
    const instead = ({ document }: Layer) => join(source, basename(document.file));
    return [...layers, ...own.flatMap((layer) => unread([layer], { why: "worktree", instead: instead(layer) }))];
  });
  return [
    ...managed,
    ...personal,
    ...shared,
    ...pluginLayers(loading, [...personal, ...shared]),
    ...asUninstalled(pluginInProject(loading)),
  ];
}

/** Trust is kept by path, so it has no bearing on a file that lies where Codex never looks. */
function loneLayers(loading: Loading, file: string): Layer[] {
  const document = loading.open(file);
  if (!document) return [];
  const [layer, folder] = [layerOf(document, "flag"), dirname(file)];
  if (folder === loading.codexHome) return [reviewed(loading, layer)];
  return [basename(folder) === ".codex" ? inProject(loading, layer, dirname(folder)) : layer];
}

function inProject(loading: Loading, layer: Layer, folder: string): Layer {
  const { request, trusts } = loading;
  if (request.assumeTrusted || trusts(folder)) return reviewed(loading, layer);
  containLoss(layer);
  return exclude(layer, untrustedFault(layer, request.repository?.mainCheckout ?? folder, TRUST_STEP));
}

function reviewed({ request, user }: Loading, layer: Layer, source = layer.document.file): Layer {
  for (const hook of layer.hooks.filter(({ loaded }) => loaded)) {
    const fault = reviewFault(hook, source, user, request.assumeTrusted);
    if (fault) unload(hook, fault);
  }
  return layer;
}

/** The plugin whose source is this project. One that Claude Code reads too is audited there. */
function pluginInProject({ request, open }: Loading): Layer[] {
  const { reader } = request;
  const [own = "", claudes = ""] = MANIFESTS;
  const root = foldersFromRoot(request).findLast((folder) => reader.exists(join(folder, own)));
  if (!root) return [];
  const isShared = reader.exists(join(root, claudes));
  return layersInPlugin(reader, open, { root }).flatMap(({ layer, isUnnamed }) => (isUnnamed && isShared ? [] : layer));
}

/** `configs` are in order of precedence, lowest first. */
function pluginLayers(loading: Loading, configs: readonly Layer[]): Layer[] {
  const { request, open, codexHome } = loading;
  const named = configs.flatMap(({ document, loaded }) =>
    loaded ? Object.keys(recordAt(document.value, "plugins")) : [],
  );
  return [...new Set(named)].flatMap((plugin) => {
    const [name = "", market = ""] = plugin.split("@");
    const cache = join(codexHome, "plugins/cache", market, name);
    const isOn = lastSetting(configs, "plugins", plugin, "enabled")?.value !== false;
    const enabler = lastSetting(configs, "plugins", plugin);
    if (enabler && isOn && !request.reader.exists(cache)) noteMissingPlugin(enabler);
    const root = activeVersion(request.reader, cache);
    return (root ? layersInPlugin(request.reader, open, { root, plugin }) : []).flatMap(({ layer, source }) =>
      isOn ? reviewed(loading, layer, `${plugin}:${source}`) : switchedOff(layer, plugin),
    );
  });
}

function applySwitches(layers: readonly Layer[]): void {
  const hooks = hooksIn(layers);
  const feature = (key: string) => lastSetting(layers, "features", key);
  // The old name counts only if no file has the new one.
  for (const key of [feature("hooks") ? "hooks" : "codex_hooks", "plugins"]) {
    const setting = feature(key);
    if (setting?.value !== false) continue;
    const fault = switchFault(setting, `[features] ${key} = false`, key === "plugins" ? "this" : "all");
    for (const hook of hooks) if (key !== "plugins" || hook.plugin) unload(hook, fault);
  }
  const requirements = layers.find(
    ({ scope, document }) => scope === "managed" && basename(document.file) === "requirements.toml",
  );
  if (requirements && recordAt(requirements.document.value).allow_managed_hooks_only === true) {
    const fault = switchFault(
      { layer: requirements, path: ["allow_managed_hooks_only"] },
      "allow_managed_hooks_only = true",
    );
    for (const hook of hooks.filter(({ scope }) => scope !== "managed")) unload(hook, fault);
  }
}
