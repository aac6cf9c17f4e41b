import { basename, join } from "node:path";
import { pathFrom, valueAt } from "@canarygate/files";
import type { Layer, Open, SettingsDocument, SettingsReader } from "@canarygate/host-kit";
import {
  each,
  faultInManifest,
  isPortable,
  isRecord,
  orNull,
  rejectPlugin,
  shape,
  TEXT,
  TEXT_LIST,
  textsOf,
  unread,
} from "@canarygate/host-kit";
import { compare, valid } from "semver";
import { layerOf } from "./layers.ts";

/** Codex reads the first of these that a plugin has, unless its root holds a portable one. */
export const MANIFESTS: readonly string[] = ["codex", "claude", "cursor"].map((host) => `.${host}-plugin/plugin.json`);
const USUAL_HOOKS = "hooks/hooks.json";
const MANIFEST_STEP = "Give the plugin a valid manifest.";

const INTERFACE = shape({
  ...orNull(each(TEXT, "displayName shortDescription longDescription developerName category")),
  capabilities: TEXT_LIST,
});
const PORTABLE = { name: TEXT, keywords: TEXT_LIST, ...orNull(each(TEXT, "version description")) };
const OWN = { ...PORTABLE, ...orNull({ apps: TEXT, interface: INTERFACE }) };

/** Of the versions in a plugin's cache, `local` counts, or else the highest. */
export function activeVersion(reader: SettingsReader, cache: string): string | undefined {
  const signs = reader.find(cache, `*/{${[...MANIFESTS, "plugin.json", USUAL_HOOKS]}}`);
  const versions = signs.map((file) => pathFrom(cache, file).replace(/[\\/].*/, ""));
  versions.sort((a, b) => (valid(a) && valid(b) ? compare(a, b) : Number(a > b) - Number(a < b)));
  const version = versions.includes("local") ? "local" : versions.at(-1);
  return version && join(cache, version);
}

type Owner = { root: string; plugin?: string };
type Part = { layer: Layer; source: string; isUnnamed?: boolean };

/** A plugin's hooks, with the name under which Codex keeps the user's review of each group of them. */
export function layersInPlugin(reader: SettingsReader, open: Open, owner: Owner): Part[] {
  const [atRoot, ...others] = ["plugin.json", ...MANIFESTS].map((name) => reader.read(join(owner.root, name)));
  const manifest = isPortable(atRoot) ? atRoot : others.find(Boolean);
  const parts = partsOf(manifest, open, owner);
  const rule = shape(isPortable(manifest) ? PORTABLE : OWN);
  const cause = manifest ? faultInManifest(manifest, rule) : `it has no ${MANIFESTS[0]}`;
  if (cause) {
    const layers = parts.map(({ layer }) => layer);
    rejectPlugin(layers, owner.plugin ?? basename(owner.root), { cause, step: MANIFEST_STEP }, manifest);
  }
  return parts;
}

function partsOf(manifest: SettingsDocument | undefined, open: Open, owner: Owner): Part[] {
  const at = isPortable(manifest) ? ["extensions", "com.openai", "hooks"] : ["hooks"];
  const hooks = valueAt(manifest?.value, at);
  const inline = [hooks].flat().filter(isRecord);
  // Codex passes over events that stand there without a second `hooks` key.
  const isWrapped = inline.flatMap(Object.keys).every((key) => key === "hooks" || key === "description");
  if (manifest && inline.length > 0 && isWrapped) {
    return inline.map((_, index) => ({
      layer: layerOf(manifest, "plugin", owner, [...at, ...(Array.isArray(hooks) ? [index] : []), "hooks"]),
      source: `plugin.json#hooks[${index}]`,
    }));
  }
  const named = textsOf(hooks).filter((name) => name.startsWith("./"));
  const isUnnamed = named.length === 0;
  return (isUnnamed ? [USUAL_HOOKS] : named)
    .flatMap((name) => open(owner.root, name) ?? [])
    .map((document) => layerOf(document, "plugin", owner))
    .flatMap((layer) =>
      isUnnamed && isPortable(manifest) ? unread([layer], { why: "wrong-place", instead: manifest?.file }) : layer,
    )
    .map((layer) => ({ layer, source: pathFrom(owner.root, layer.document.file), isUnnamed }));
}
