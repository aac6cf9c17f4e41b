import { join } from "node:path";
import { pathFrom } from "@canarygate/files";
import { isRecord, type Layer, type Open, recordAt, type SettingsReader, textsOf } from "@canarygate/host-kit";
import { layerOf } from "./layers.ts";

/** Codex reads the first of these that a plugin has. */
export const MANIFESTS: readonly string[] = [".codex-plugin/plugin.json", ".claude-plugin/plugin.json"];
export const USUAL_HOOKS = "hooks/hooks.json";

/** A plugin's hooks, with the name under which Codex keeps the user's review of each group of them. */
export function layersInPlugin(
  reader: SettingsReader,
  open: Open,
  owner: { root: string; plugin?: string },
): Array<{ layer: Layer; source: string; isUnnamed?: boolean }> {
  const { root } = owner;
  const manifest = MANIFESTS.map((name) => reader.read(join(root, name))).find(Boolean);
  const { hooks } = recordAt(manifest?.value);
  const inline = [hooks].flat().filter(isRecord);
  if (manifest && inline.length > 0) {
    return inline.map((_, index) => ({
      layer: layerOf(manifest, "plugin", owner, ["hooks", ...(Array.isArray(hooks) ? [index] : []), "hooks"]),
      source: `plugin.json#hooks[${index}]`,
    }));
  }
  const named = textsOf(hooks).filter((name) => name.startsWith("./"));
  return (named.length > 0 ? named : [USUAL_HOOKS])
    .flatMap((name) => open(root, name) ?? [])
    .map((document) => ({
      layer: layerOf(document, "plugin", owner),
      source: pathFrom(root, document.file),
      isUnnamed: named.length === 0,
    }));
}
