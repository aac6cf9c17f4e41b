import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "@canarygate/files";
import type { LoadRequest, SettingsDocument } from "@canarygate/host-kit";
import {
  foldersFromRoot,
  isRecord,
  type Layer,
  missingPlugin,
  type Open,
  recordAt,
  switchedOff,
  textOf,
  textsOf,
  valueAt,
} from "@canarygate/host-kit";
import { componentLayer } from "./layers.ts";

/** The hooks of installed plugins that the settings name. One that is enabled but absent is noted in its settings. */
export function pluginLayers(
  request: LoadRequest,
  open: Open,
  configFolder: string,
  settings: readonly Layer[],
): Layer[] {
  const installed = request.reader.read(join(configFolder, "plugins/installed_plugins.json"));
  const markets = request.reader.read(join(configFolder, "plugins/known_marketplaces.json"))?.value;
  // A plugin of a marketplace that is a folder on this machine loads from there, without being installed.
  const inLocalMarketplace = (plugin: string) => {
    const [name = "", market = ""] = plugin.split("@");
    const { source, path } = recordAt(markets, market, "source");
    return source === "directory" && typeof path === "string" ? listedPlugins(request, path).get(name) : undefined;
  };
  const switches = settings
    .filter(({ loaded }) => loaded)
    .flatMap((layer) =>
      Object.entries(recordAt(layer.document.value, "enabledPlugins")).map(
        ([plugin, isOn]) => [plugin, { isOn, layer }] as const,
      ),
    );
  return [...new Map(switches)].flatMap(([plugin, { isOn, layer: enabler }]) => {
    const installs = [valueAt(installed?.value, ["plugins", plugin])].flat().filter(isRecord);
    const here = installs.find(
      ({ projectPath }) => typeof projectPath === "string" && isWithin(projectPath, request.startDir),
    );
    const root =
      inLocalMarketplace(plugin) ??
      textOf((here ?? installs.find(({ projectPath }) => projectPath === undefined) ?? installs[0])?.installPath);
    if (root === undefined || !request.reader.exists(root)) {
      const isAbsent = isOn && !/@(?:builtin|inline|skills-dir)$/.test(plugin);
      if (isAbsent) enabler.faults.push(missingPlugin(enabler, ["enabledPlugins", plugin]));
      return [];
    }
    const layers = pluginHooks(open, root);
    return isOn
      ? [...layers, ...frontMatterLayers(request, open, root, root)]
      : layers.flatMap((layer) => switchedOff(layer, plugin));
  });
}

/** The folders of the plugins that a marketplace holds itself, by their names. */
function listedPlugins({ reader }: LoadRequest, folder: string): Map<unknown, string> {
  const market = reader.read(join(folder, ".claude-plugin/marketplace.json"))?.value;
  const base = resolve(folder, textOf(valueAt(market, ["metadata", "pluginRoot"])) ?? ".");
  const plugins = [valueAt(market, ["plugins"])].flat().filter(isRecord);
  return new Map(
    plugins.flatMap(({ name, source }) =>
      typeof source === "string"
        ? [[name ?? source, resolve(source.startsWith(".") ? folder : base, source)] as const]
        : [],
    ),
  );
}

/** The plugins whose source is this project: the one that the starting folder lies in, or all that its marketplace lists. */
export function pluginsInProject(request: LoadRequest, open: Open): Layer[] {
  const { reader } = request;
  const rootsAt = (folder: string): string[] => {
    const listed = [...listedPlugins(request, folder).values()];
    // A plugin needs no manifest. Without one, only its variable shows what the file is.
    const hooks = JSON.stringify(reader.read(join(folder, "hooks/hooks.json"))?.value ?? "");
    const isOthers = [".codex-plugin", "gemini-extension.json"].some((name) => reader.exists(join(folder, name)));
    const isPlugin =
      reader.exists(join(folder, ".claude-plugin/plugin.json")) || (hooks.includes("CLAUDE_PLUGIN_ROOT") && !isOthers);
    return [...(isPlugin ? [folder] : []), ...listed.filter((root) => isWithin(folder, root))];
  };
  const roots =
    foldersFromRoot(request)
      .map(rootsAt)
      .findLast((found) => found.length > 0) ?? [];
  return [...new Set(roots)].flatMap((root) => [
    ...pluginHooks(open, root),
    ...frontMatterLayers(request, open, root, root),
  ]);
}

function pluginHooks(open: Open, root: string): Layer[] {
  const manifest = open(root, ".claude-plugin/plugin.json");
  const named = textsOf(valueAt(manifest?.value, ["hooks"])).map((path) => resolve(root, path));
  const documents = [join(root, "hooks/hooks.json"), ...named].flatMap((file) => open(file) ?? []);
  const layers = documents.map((document) => componentLayer(document, "plugin", { root }));
  const inline = manifest && manifestLayer(manifest, root);
  return inline && inline.hooks.length + inline.faults.length > 0 ? [...layers, inline] : layers;
}

export function manifestLayer(manifest: SettingsDocument, root: string): Layer {
  const hooks = valueAt(manifest.value, ["hooks"]);
  const paths = Array.isArray(hooks) ? hooks.map((_, index) => ["hooks", index]) : [["hooks"]];
  return componentLayer(
    manifest,
    "plugin",
    { root },
    paths.filter((path) => isRecord(valueAt(manifest.value, path))),
  );
}

/** The skills, commands and agents below a folder that have hooks. */
export function frontMatterLayers({ reader }: LoadRequest, open: Open, folder: string, pluginRoot?: string): Layer[] {
  const skills = [
    ...reader.find(join(folder, "skills"), "*/SKILL.md"),
    ...reader.find(join(folder, "commands"), "**/*.md"),
  ];
  // A plugin's agents may not have hooks.
  const agents = pluginRoot ? [] : reader.find(join(folder, "agents"), "**/*.md");
  return [...skills, ...agents].flatMap((file) => {
    const document = open(file);
    const mayHideHooks = document?.faults.some(({ kind }) => kind === "unreadable" || kind === "syntax");
    if (!document || (!mayHideHooks && valueAt(document.value, ["hooks"]) === undefined)) return [];
    const name = basename(file) === "SKILL.md" ? basename(dirname(file)) : basename(file, ".md");
    const onlyWithin = textOf(recordAt(document.value).name) ?? name;
    if (agents.includes(file)) return componentLayer(document, "agent", { onlyWithin }, [["hooks"]]);
    return componentLayer(document, "skill", { onlyWithin, root: pluginRoot ?? dirname(file) }, [["hooks"]]);
  });
}
