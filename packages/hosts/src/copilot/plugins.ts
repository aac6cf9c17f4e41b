import { join, resolve } from "node:path";
import { valueAt } from "@canarygate/files";
import type { Layer, LoadRequest, Open, SettingsDocument } from "@canarygate/host-kit";
import { isPortable, isRecord, lastSetting, recordAt, switchedOff, textOf } from "@canarygate/host-kit";
import { layerOf } from "./layers.ts";
import { userPaths } from "./user-paths.ts";

const OWN_MANIFESTS = [".plugin/plugin.json", "plugin.json", ".github/plugin/plugin.json"];
const MANIFESTS = [...OWN_MANIFESTS, ".claude-plugin/plugin.json"];
const USUAL_FILES = ["hooks.json", "hooks/hooks.json"];
const PORTABLE_FILE = "com.github.copilot/hooks/hooks.json";

/** The hooks of the plugins that the host's state file lists. `settings` are in order of precedence, lowest first. */
export function installedPlugins(
  request: LoadRequest,
  open: Open,
  state: SettingsDocument | undefined,
  settings: readonly Layer[],
): Layer[] {
  const installed = [valueAt(state?.value, ["installedPlugins"])].flat().filter(isRecord);
  return installed.flatMap(({ name, marketplace, enabled, cache_path }) => {
    const id = marketplace ? `${name}@${marketplace}` : String(name);
    // Only a plugin from a marketplace is switched off by its own record.
    const isOn = lastSetting(settings, "enabledPlugins", id)?.value ?? (!marketplace || enabled);
    const root = textOf(cache_path) ?? join(userPaths(request).plugins, String(marketplace || "_direct"), String(name));
    const layers = pluginHooks(request, open, root);
    return isOn === false ? layers.flatMap((layer) => switchedOff(layer, id)) : layers;
  });
}

/**
 * The plugin whose source is this project. Other programs have a `plugin.json` too, so it must have hooks beside it.
 * Under Claude Code's manifest, only a `bash` key shows that they are meant for this host.
 */
export function pluginInProject(request: LoadRequest, open: Open, root: string): Layer[] {
  const has = (name: string) => request.reader.exists(join(root, name));
  const isOthers = [".claude-plugin", ".codex-plugin", "gemini-extension.json"].some(has);
  const manifest = MANIFESTS.filter((name) => name.startsWith(".") || !isOthers).find(has);
  if (!manifest) return [];
  const isOurs = ({ hooks }: Layer) =>
    hooks.some(
      ({ handler, problems }) =>
        problems.every(({ code }) => code !== "event-unknown") &&
        (OWN_MANIFESTS.includes(manifest) || "bash" in handler),
    );
  return pluginHooks(request, open, root).filter(isOurs);
}

/** A manifest's `hooks` holds the hooks, or names one file. If it does neither, the first usual file that loads counts. */
function pluginHooks(request: LoadRequest, open: Open, root: string): Layer[] {
  const layersIn = (name: string) =>
    [open(resolve(root, name)) ?? []]
      .flat()
      .map((document) => layerOf(document, { format: "plugin", scope: "plugin", root }, request));
  if (isPortable(request.reader.read(join(root, "plugin.json")))) return layersIn(PORTABLE_FILE);
  const [manifest] = MANIFESTS.flatMap((name) => request.reader.read(join(root, name)) ?? []);
  const hooks = valueAt(manifest?.value, ["hooks"]);
  if (manifest && isRecord(hooks)) {
    const path = isRecord(hooks.hooks) ? ["hooks", "hooks"] : ["hooks"];
    return [layerOf(manifest, { format: "manifest", scope: "plugin", root, path }, request)];
  }
  if (typeof hooks === "string" && request.reader.exists(resolve(root, hooks))) return layersIn(hooks);
  const usual = USUAL_FILES.flatMap(layersIn);
  const chosen = usual.findIndex(({ loaded, document }) => loaded && isRecord(recordAt(document.value).hooks));
  return chosen < 0 ? usual : usual.slice(0, chosen + 1);
}
