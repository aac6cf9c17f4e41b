import { basename, dirname, join } from "node:path";
import { isWithin } from "@canarygate/files";
import type { Layer, Loaded, LoadRequest, Open, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  asUninstalled,
  collect,
  exclude,
  foldersFromRoot,
  ifProtected,
  lastSetting,
  openOnce,
  recordAt,
  switchFault,
  systemFolder,
  textOf,
  textsOf,
  unload,
  unread,
  untrustedFault,
} from "@canarygate/host-kit";
import { isBorrowed, layerOf, type Origin } from "./layers.ts";
import { installedPlugins, pluginInProject } from "./plugins.ts";
import { userPaths } from "./user-paths.ts";

const SYSTEM = { linux: "etc/github-copilot", darwin: "etc/github-copilot", win32: "ProgramData/GitHub/Copilot" };
const TRUST_STEP = "Start `copilot` in that folder and trust it.";

interface Site {
  request: LoadRequest;
  open: Open;
  /** The git root, or without git the starting folder. */
  root: string;
  user: string;
}

export function load(request: LoadRequest): Loaded {
  const { reader, startDir, repository, env } = request;
  const user = userPaths(request).settings;
  const site = { request, open: openOnce(request), root: repository?.root ?? startDir, user };
  const state = reader.read(join(user, "config.json"));
  const isListed = textsOf(recordAt(state?.value).trustedFolders).some((folder) =>
    isWithin(reader.realPath(folder), reader.realPath(startDir)),
  );
  const trusted = isListed || env.COPILOT_ALLOW_ALL === "true";
  const isTrusted = trusted || request.assumeTrusted || env.GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS === "true";
  const withTrust = (layers: Layer[], has = isTrusted) =>
    has ? layers : layers.map((layer) => exclude(layer, untrustedFault(layer, site.root, TRUST_STEP)));
  if (request.settings) {
    const layers = loneLayers(site, request.settings);
    const inProject = /[\\/]\.(github|claude)[\\/]/.test(request.settings);
    return collect(switchOff(inProject ? withTrust(layers) : layers, layers), trusted);
  }

  const userSettings = layersAt(site, [join(user, "settings.json")], { format: "user-settings", scope: "user" });
  const userFiles = hookFiles(site, join(user, "hooks"), "user");
  const projectFiles = hookFiles(site, join(site.root, ".github/hooks"), "project");
  const ownSettings = projectSettings(site, ".github/copilot", "settings");
  const ownAgents = agents(site, join(site.root, ".github/agents"));
  // Claude Code's files say nothing of this host, so they are judged only where it is in use.
  const isUsedHere =
    request.named ||
    [...projectFiles, ...ownSettings, ...ownAgents].length > 0 ||
    (isTrusted && (state !== undefined || userSettings.length + userFiles.length > 0));
  const borrowed = isUsedHere ? projectSettings(site, ".claude", "borrowed-settings") : [];
  const project = withTrust([...projectFiles, ...borrowed, ...ownSettings]);
  const settings = [...userSettings, ...borrowed, ...ownSettings];
  const layers = [
    ...policies(site),
    ...userFiles,
    ...userSettings,
    ...project,
    ...installedPlugins(request, site.open, state, settings),
    ...asUninstalled(pluginInProject(request, site.open, site.root)),
    ...agents(site, join(user, "agents")),
    // No variable stands in for the trust that an agent's hooks need.
    ...withTrust(
      [...ownAgents, ...(isUsedHere ? agents(site, join(site.root, ".claude/agents")) : [])],
      isListed || request.assumeTrusted,
    ),
  ];
  return collect([...switchOff(layers, settings), ...overlooked(site, state)], trusted);
}

function layersAt({ open, request }: Site, files: readonly string[], origin: Origin): Layer[] {
  return files.flatMap((file) => open(file) ?? []).map((document) => layerOf(document, origin, request));
}

/** The host goes through a folder's own files backwards, and then through its subfolders. */
function hookFiles(site: Site, folder: string, scope: Scope): Layer[] {
  const files = site.request.reader.find(folder, "**/*.json").toReversed();
  const ordered = files.toSorted((a, b) => dirname(a).length - dirname(b).length);
  return layersAt(site, ordered, { format: "hooks", scope }).filter(isMeantAsHooks);
}

/** Scripts keep their data in the same folder, and so do git's hooks. */
function isMeantAsHooks({ document: { value, faults }, hooks }: Layer): boolean {
  return (
    hooks.length > 0 ||
    recordAt(value).hooks !== undefined ||
    (value === undefined && faults.some(({ kind }) => kind !== "empty"))
  );
}

function projectSettings(site: Site, folder: string, format: Origin["format"]): Layer[] {
  return [
    ...layersAt(site, [join(site.root, folder, "settings.json")], { format, scope: "project" }),
    ...layersAt(site, [join(site.root, folder, "settings.local.json")], { format, scope: "local" }),
  ];
}

function policies(site: Site): Layer[] {
  const { request } = site;
  const files = request.reader.find(join(systemFolder(request, SYSTEM), "policy.d"), "*.json");
  return ifProtected(layersAt(site, files, { format: "hooks", scope: "managed" }), request.reader);
}

function agents(site: Site, folder: string): Layer[] {
  return site.request.reader.find(folder, "**/*.md").flatMap((file) => {
    const { hooks, name } = recordAt(site.request.reader.read(file)?.value);
    const onlyWithin = textOf(name) ?? basename(file).replace(/(\.agent)?\.md$/, "");
    return hooks === undefined ? [] : layersAt(site, [file], { format: "agent", scope: "agent", onlyWithin });
  });
}

function loneLayers(site: Site, file: string): Layer[] {
  if (file.endsWith(".md")) return layersAt(site, [file], { format: "agent", scope: "agent" });
  if (isBorrowed(file)) return layersAt(site, [file], { format: "borrowed-settings", scope: "flag" });
  const isSettings = /^settings(\.local)?\.json$/.test(basename(file)) && basename(dirname(file)) !== "hooks";
  const format = !isSettings ? "hooks" : dirname(file) === site.user ? "user-settings" : "settings";
  return layersAt(site, [file], { format, scope: "flag" });
}

/** In a file of hooks the switch covers that file. In settings, where the last to set it decides, it covers all but policies. */
function switchOff(layers: Layer[], settings: readonly Layer[]): Layer[] {
  const decider = lastSetting(settings, "disableAllHooks")?.layer;
  for (const layer of layers) {
    const sources = [settings.includes(layer) ? undefined : layer, layer.scope === "managed" ? undefined : decider];
    const source = sources.find((one) => recordAt(one?.document.value).disableAllHooks === true);
    if (!source) continue;
    const only = source === decider ? "all" : "this";
    const fault = switchFault({ layer: source, path: ["disableAllHooks"] }, '"disableAllHooks": true', only);
    for (const hook of layer.hooks) unload(hook, fault);
  }
  return layers;
}

/** Files in which people put hooks, but which the host doesn't read. */
function overlooked(site: Site, state: SettingsDocument | undefined): Layer[] {
  const { request, root, user } = site;
  const below = foldersFromRoot(request)
    .slice(1)
    .flatMap((folder) => request.reader.find(join(folder, ".github/hooks"), "*.json"));
  const near = [".github/hooks.json", ".github/copilot/hooks.json", ".copilot/hooks.json"].map((name) =>
    join(root, name),
  );
  const inProject = [...below, ...near, ...request.reader.find(join(root, ".copilot/hooks"), "*.json")];
  const inHome = [join(user, "hooks.json"), ...(recordAt(state?.value).hooks ? [join(user, "config.json")] : [])];
  const misplaced = (files: string[], scope: Scope, instead: string) =>
    unread(layersAt(site, files, { format: "user-settings", scope }), { why: "wrong-place", instead });
  return [
    ...misplaced(inHome, "user", join(user, "hooks")),
    ...misplaced(inProject, "project", join(root, ".github/hooks")),
  ];
}
