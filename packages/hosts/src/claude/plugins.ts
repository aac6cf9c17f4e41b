import { basename, dirname, join } from "node:path";
import { isWithin, valueAt } from "@canarygate/files";
import type { Layer, LoadRequest, Obstacle, Open, SettingsDocument } from "@canarygate/host-kit";
import {
  asUninstalled,
  foldersFromRoot,
  hooksIn,
  isRecord,
  noteMissingPlugin,
  recordAt,
  rejectPlugin,
  switchedOff,
  textOf,
} from "@canarygate/host-kit";
import { satisfies } from "semver";
import { frontMatterLayers, pluginHooks } from "./components.ts";
import { componentLayer } from "./layers.ts";
import { type Listing, listings, lookUpPlugin } from "./marketplaces.ts";
import { manifestFault } from "./plugin-manifest.ts";
import { checkOptions, optionVariable, savedOptions } from "./plugin-options.ts";
import { userPaths } from "./user-paths.ts";

export interface Plugin {
  /** `name@marketplace`, or the name alone for a plugin whose source is this project. */
  id: string;
  root: string;
  isOn: boolean;
  manifest?: SettingsDocument;
  listing?: Listing;
  /** Why the host passes over it, as far as that shows without its manifest and the other plugins. */
  obstacle?: Obstacle;
}

const MANIFEST = ".claude-plugin/plugin.json";

/** Every plugin that the settings name, that lies in a skills folder, or whose source is this project. */
export function findPlugins(request: LoadRequest, settings: readonly Layer[], isTrusted: boolean): Plugin[] {
  const switches = new Map(
    settings
      .filter(({ loaded }) => loaded)
      .flatMap((layer) =>
        Object.entries(recordAt(layer.document.value, "enabledPlugins")).map(
          ([id, value]) => [id, { isOn: value === true, layer }] as const,
        ),
      ),
  );
  const installed = [...switches].flatMap(([id, { isOn, layer }]) => {
    if (/@(?:builtin|inline|skills-dir)$/.test(id)) return [];
    const found = installedPlugin(request, id);
    if (!found && isOn) noteMissingPlugin({ layer, path: ["enabledPlugins", id] });
    return found ? { ...found, isOn } : [];
  });
  const inSkills = pluginsInSkills(request, isTrusted).map((plugin) => ({
    ...plugin,
    isOn: switches.get(plugin.id)?.isOn ?? plugin.isOn,
  }));
  return [...installed, ...inSkills, ...pluginsInProject(request)];
}

function pluginAt({ reader }: LoadRequest, root: string, market?: string): Plugin {
  const manifest = reader.read(join(root, MANIFEST));
  const { name, defaultEnabled } = recordAt(manifest?.value);
  const id = [textOf(name) ?? basename(root), ...(market ? [market] : [])].join("@");
  return { id, root, manifest, isOn: !market || defaultEnabled !== false };
}

function installedPlugin(request: LoadRequest, id: string): Plugin | undefined {
  const { reader, startDir, repository } = request;
  const folder = userPaths(request).plugins;
  const { isKnown, listing, localRoot } = lookUpPlugin(request, folder, id);
  const installs = [valueAt(reader.read(join(folder, "installed_plugins.json"))?.value, ["plugins", id])].flat();
  const isHere = (path: unknown) =>
    typeof path === "string" && [startDir, repository?.mainCheckout ?? startDir].some((here) => isWithin(path, here));
  const install =
    installs.filter(isRecord).find(({ projectPath }) => isHere(projectPath)) ??
    installs.filter(isRecord).find(({ projectPath }) => projectPath === undefined);
  const root = localRoot ?? textOf(install?.installPath);
  if (root === undefined || !reader.exists(root)) return undefined;
  const market = id.slice(id.indexOf("@") + 1);
  const obstacle = isKnown
    ? {
        cause: `its marketplace ${market} doesn't list it`,
        step: `Run \`claude plugin marketplace update ${market}\`.`,
      }
    : {
        cause: `its marketplace ${market} is no longer known`,
        step: "Add it again with `claude plugin marketplace add`.",
      };
  return { ...pluginAt(request, root), id, listing, ...(!listing && { obstacle }) };
}

function pluginsInSkills(request: LoadRequest, isTrusted: boolean): Plugin[] {
  const within = (folder: string) =>
    request.reader
      .find(join(folder, "skills"), `*/${MANIFEST}`)
      .map((file) => pluginAt(request, dirname(dirname(file)), "skills-dir"));
  const untrusted = {
    cause: "you haven't trusted this folder",
    step: "Start `claude` in this folder and accept its trust dialog.",
  };
  return [
    ...within(userPaths(request).settings),
    ...within(join(request.startDir, ".claude")).map((plugin) =>
      isTrusted ? plugin : { ...plugin, obstacle: untrusted },
    ),
  ];
}

/** The plugins whose source is this project: the one that the starting folder lies in, or all that its marketplace lists. */
function pluginsInProject(request: LoadRequest): Plugin[] {
  const { reader } = request;
  const pluginsAt = (folder: string): Plugin[] => {
    // A plugin needs no manifest. Without one, only its variable shows what the file is.
    const hooks = JSON.stringify(reader.read(join(folder, "hooks/hooks.json"))?.value ?? "");
    const isOthers = [".codex-plugin", "gemini-extension.json"].some((name) => reader.exists(join(folder, name)));
    const isPlugin = reader.exists(join(folder, MANIFEST)) || (hooks.includes("CLAUDE_PLUGIN_ROOT") && !isOthers);
    const listed = listings(request, folder).flatMap((listing) =>
      listing.root && isWithin(folder, listing.root) ? { ...pluginAt(request, listing.root), listing } : [],
    );
    return [...listed, ...(isPlugin ? [pluginAt(request, folder)] : [])];
  };
  return (
    foldersFromRoot(request)
      .map(pluginsAt)
      .findLast((found) => found.length > 0) ?? []
  );
}

/** The hooks of these plugins, and whether the host loads them. */
export function pluginLayers(
  request: LoadRequest,
  open: Open,
  plugins: readonly Plugin[],
  settings: readonly Layer[],
): Layer[] {
  return plugins.flatMap((plugin) => {
    const { id, root, manifest } = plugin;
    const own = withListedHooks(pluginHooks(open, root), plugin);
    if (!plugin.isOn) return own.flatMap((layer) => switchedOff(layer, id));
    const layers = [...own, ...frontMatterLayers(request, open, root, id)];
    const options = savedOptions(id, settings);
    // A secret option is kept in the system's keychain, and a plugin that isn't installed has no options yet.
    const isSet = (key: string) =>
      optionVariable(key) in options ||
      !id.includes("@") ||
      recordAt(manifest?.value, "userConfig", key).sensitive === true;
    for (const hook of hooksIn(layers)) {
      Object.assign(hook, { plugin: id, env: options });
      checkOptions(hook, isSet);
    }
    const obstacle = obstacleTo(plugin, plugins);
    if (obstacle) rejectPlugin(layers, id, obstacle, manifest);
    return id.includes("@") ? layers : asUninstalled(layers);
  });
}

/** A marketplace's entry may give hooks too, which replace the plugin's own on their events. */
function withListedHooks(layers: Layer[], { listing, root }: Plugin): Layer[] {
  const listed = listing?.entry.hooks;
  if (!listing || !isRecord(listed)) return layers;
  const added = componentLayer(listing.document, "plugin", { root }, [["plugins", listing.index, "hooks"]]);
  const kept = layers.map((layer) => ({ ...layer, hooks: layer.hooks.filter(({ event }) => !(event in listed)) }));
  return [...kept, added];
}

function obstacleTo(plugin: Plugin, all: readonly Plugin[], dependants: readonly Plugin[] = []): Obstacle | undefined {
  const { id, manifest, listing, obstacle } = plugin;
  if (obstacle) return obstacle;
  const cause = manifestFault(manifest);
  if (cause) return { cause, step: "Correct the manifest. `claude plugin validate` checks it." };
  const parts = ["commands", "agents", "skills", "hooks", "outputStyles"];
  if (manifest && listing?.entry.strict === false && parts.some((part) => part in listing.entry)) {
    const step = 'Remove `"strict": false` from the entry, or remove plugin.json.';
    return { cause: "both its plugin.json and its marketplace entry claim to define it", step };
  }
  const [, market] = id.split("@");
  const needed = [recordAt(manifest?.value).dependencies ?? []].flat().map((dependency) => {
    const name = textOf(dependency) ?? `${recordAt(dependency).name}@${recordAt(dependency).marketplace ?? market}`;
    return { name: name.includes("@") ? name : `${name}@${market}`, range: textOf(recordAt(dependency).version) };
  });
  const works = (other: Plugin) =>
    other.isOn && (dependants.includes(other) || !obstacleTo(other, all, [...dependants, plugin]));
  const fits = ({ manifest: own }: Plugin, range?: string) => {
    const version = textOf(recordAt(own?.value).version);
    return !range || !version || satisfies(version, range);
  };
  const lacking = market
    ? needed.find(({ name, range }) => !all.some((other) => other.id === name && fits(other, range) && works(other)))
    : undefined;
  if (!lacking) return undefined;
  const wanted = [lacking.name, ...(lacking.range ? [lacking.range] : [])].join(" ");
  return { cause: `it depends on ${wanted}, which doesn't load`, step: `Install and enable ${wanted}.` };
}
