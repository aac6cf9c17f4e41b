import { basename, dirname, join, resolve } from "node:path";
import { valueAt } from "@canarygate/files";
import type { LoadRequest, SettingsDocument } from "@canarygate/host-kit";
import { hooksIn, isRecord, type Layer, type Open, recordAt, textOf, textsOf } from "@canarygate/host-kit";
import { componentLayer } from "./layers.ts";

/** The hooks in a plugin's usual file, in the files that its manifest names, and in the manifest itself. */
export function pluginHooks(open: Open, root: string): Layer[] {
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

/** The skills, commands and agents below a folder that have hooks. `plugin` is the id of the plugin whose folder it is. */
export function frontMatterLayers({ reader }: LoadRequest, open: Open, folder: string, plugin?: string): Layer[] {
  const skills = [
    ...reader.find(join(folder, "skills"), "*/SKILL.md"),
    ...reader.find(join(folder, "commands"), "**/*.md"),
  ];
  // A plugin's agents may not have hooks.
  const agents = plugin ? [] : reader.find(join(folder, "agents"), "**/*.md");
  return [...skills, ...agents].flatMap((file) => {
    const document = open(file);
    const mayHideHooks = document?.faults.some(({ kind }) => kind === "unreadable" || kind === "syntax");
    if (!document || (!mayHideHooks && valueAt(document.value, ["hooks"]) === undefined)) return [];
    const name = basename(file) === "SKILL.md" ? basename(dirname(file)) : basename(file, ".md");
    const onlyWithin = textOf(recordAt(document.value).name) ?? name;
    if (agents.includes(file)) return componentLayer(document, "agent", { onlyWithin }, [["hooks"]]);
    // A command's file has no folder of its own.
    const root = plugin ? folder : basename(file) === "SKILL.md" ? dirname(file) : undefined;
    return componentLayer(document, "skill", { onlyWithin, root, plugin }, [["hooks"]]);
  });
}

/** With the `agent` setting, that agent's hooks apply to the whole session. Of two with one name, the later folder's counts. */
export function runAsAgent(
  { reader }: LoadRequest,
  name: string,
  folders: readonly string[],
  layers: readonly Layer[],
): void {
  const file = folders
    .flatMap((folder) => reader.find(join(folder, "agents"), "**/*.md"))
    .findLast((candidate) => {
      const front = recordAt(reader.read(candidate)?.value);
      return front.name === name && front.description;
    });
  for (const hook of file ? hooksIn(layers) : []) {
    hook.mainAgent = name;
    if (hook.file === file) delete hook.onlyWithin;
  }
}
