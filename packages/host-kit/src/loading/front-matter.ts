import { fieldFaults, type Rules } from "../common/field-rules.ts";
import { isRecord, recordAt } from "../common/values.ts";
import type { LoadFault, Loss } from "../model/fault.ts";
import type { Readings } from "../model/load.ts";
import { invalidValue } from "./faults.ts";
import { exclude, type Layer, unload } from "./layer.ts";

/** Unloads the hooks that a host loses by its way of reading front matter, and all of them if a `required` key is wrong. */
export function heldToReading(layer: Layer, way: keyof Readings, required: Rules = {}): Layer {
  const { document } = layer;
  if (!document.readings || !layer.loaded) return layer;
  const { value, fault } = document.readings[way];
  const front = recordAt(value);
  if (fault) {
    const { cause, position } = fault;
    const lost = (loss: Loss): LoadFault => ({
      code: "settings-unparseable",
      args: { cause, kind: "syntax", loss },
      position,
    });
    if (!isRecord(front.hooks)) return exclude(layer, lost("file"));
    for (const hook of layer.hooks.filter(({ loaded }) => loaded)) {
      const handler = recordAt(front, ...hook.pointer.split("/").slice(1));
      if (!Object.values(handler).includes(hook.command)) unload(hook, lost("entry"));
    }
  }
  const [invalid] = fieldFaults(front, required, Object.keys(required));
  return invalid ? exclude(layer, invalidValue(document, [invalid.field], invalid, "file")) : layer;
}
