import { hooksIn, type Layer, lastSetting, recordAt, switchFault, unload } from "@canarygate/host-kit";

/** Applies the settings that turn hooks off. `settings` are in order of precedence, lowest first. */
export function applySwitches(settings: readonly Layer[], all: readonly Layer[]): void {
  const managed = settings.filter((layer) => layer.scope === "managed");
  // A project's `false` can't undo the user's `true`.
  const able = settings.filter(
    (layer) => layer.scope !== "project" || recordAt(layer.document.value).disableAllHooks === true,
  );
  const disabled = switchedOn(able, "disableAllHooks");
  const managedOnly = switchedOn(managed, "allowManagedHooksOnly");
  for (const hook of hooksIn(all)) {
    if (disabled && (hook.scope !== "managed" || disabled.scope === "managed")) unload(hook, disabled.fault);
    else if (managedOnly && hook.scope !== "managed") unload(hook, managedOnly.fault);
  }
}

function switchedOn(layers: readonly Layer[], key: string) {
  const setting = lastSetting(layers, key);
  return setting?.value === true && { scope: setting.layer.scope, fault: switchFault(setting, `"${key}": true`) };
}
