import { dirname, join } from "node:path";
import type { LoadRequest, Open } from "@canarygate/host-kit";
import { type Layer, recordAt, switchedOff, textOf, textsOf } from "@canarygate/host-kit";
import { layerOf } from "./layers.ts";

export function extensionLayers({ reader, startDir }: LoadRequest, open: Open, folder: string): Layer[] {
  const enablement = reader.read(join(folder, "extension-enablement.json"))?.value;
  return reader.find(folder, "*/gemini-extension.json").flatMap((manifest) => {
    const root = dirname(manifest);
    const document = open(root, "hooks/hooks.json");
    if (!document) return [];
    const name = textOf(recordAt(reader.read(manifest)?.value).name) ?? root;
    const layer = layerOf(document, "plugin", root);
    return isEnabled(textsOf(recordAt(enablement, name).overrides), startDir) ? layer : switchedOff(layer, name);
  });
}

/** Each override is a folder, with `!` to disable and a final `*` to cover those below. The last that fits decides. */
function isEnabled(overrides: readonly string[], startDir: string): boolean {
  const here = `/${startDir.replaceAll("\\", "/")}/`.replace(/\/+/g, "/");
  const decider = overrides.findLast((override) => {
    const rule = override.replace(/^!/, "");
    return rule.endsWith("*") ? here.startsWith(rule.slice(0, -1)) : here === rule;
  });
  return !decider?.startsWith("!");
}
