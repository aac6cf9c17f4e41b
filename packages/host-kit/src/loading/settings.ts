import { lookUp, recordAt } from "../common/values.ts";
import type { LoadFault } from "../model/fault.ts";
import type { Path } from "../model/load.ts";
import type { Layer } from "./layer.ts";

/** A value beside the hooks, and where it stands. */
export interface Setting {
  layer: Layer;
  path: Path;
  value: unknown;
}

/** The value at this path in the last loaded layer that sets it. Layers are in order of precedence, lowest first. */
export function lastSetting(layers: readonly Layer[], ...path: string[]): Setting | undefined {
  const valueIn = ({ document }: Layer) => lookUp(recordAt(document.value, ...path.slice(0, -1)), path.at(-1));
  const layer = layers.findLast((one) => one.loaded && valueIn(one) !== undefined);
  return layer && { layer, path, value: valueIn(layer) };
}

type Place = Pick<Setting, "layer" | "path">;

/** Stands for a switch that turns off one hook or all. `setting` is the switch as a user would write it. */
export function switchFault({ layer, path }: Place, setting: string, only: "this" | "all" = "all"): LoadFault {
  return { code: "hooks-disabled", args: { setting, only }, position: layer.document.locate(path, "key") };
}

/** Notes a plugin that this setting enables, but that isn't installed. */
export function noteMissingPlugin({ layer, path }: Place): void {
  const args = { plugin: String(path.at(-1)), scope: layer.scope };
  layer.faults.push({ code: "plugin-missing", args, position: layer.document.locate(path, "key") });
}
