import type { FoundHook, Layer } from "@canarygate/host-kit";
import { recordAt } from "@canarygate/host-kit";
import { refuseToStart } from "./layers.ts";

export const OPTION: RegExp = /\$\{user_config\.([^}]+)\}/g;

export function optionVariable(key: string): string {
  return `CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, "_").toUpperCase()}`;
}

/** The options that the user has saved for a plugin, as variables. A project's settings and a manifest's defaults give none. */
export function savedOptions(plugin: string, settings: readonly Layer[]): Record<string, string> {
  const saved = settings
    .filter(({ loaded, scope }) => loaded && scope !== "project" && scope !== "local")
    .flatMap(({ document }) => Object.entries(recordAt(document.value, "pluginConfigs", plugin, "options")));
  return Object.fromEntries(saved.map(([key, value]) => [optionVariable(key), String(value)]));
}

/** A shell would read an option's value as code, so the host fills options in only where there is no shell. */
export function checkOptions(hook: FoundHook, isSet: (key: string) => boolean): void {
  const used = [...[hook.command, ...(hook.args ?? [])].join(" ").matchAll(OPTION)].map(([, key = ""]) => key);
  const option = hook.args ? used.find((key) => !isSet(key)) : used[0];
  if (option === undefined || hook.type !== "command") return;
  const args = { option, why: hook.args ? "unset" : "in-shell" } as const;
  refuseToStart(hook, { code: "plugin-option-unusable", args, position: hook.position });
}
