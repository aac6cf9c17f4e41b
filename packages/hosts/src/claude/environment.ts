import type { Layer, LoadFault, LoadRequest, SettingsDocument } from "@canarygate/host-kit";
import { hooksIn, recordAt, unload, variablesOf } from "@canarygate/host-kit";

/** Variables that turn hooks off, each with whether it spares those of managed settings. */
const SWITCHES = { CLAUDE_CODE_SIMPLE: false, CLAUDE_CODE_SAFE_MODE: true };
/** A project may not move the user's folders, or turn hooks off. */
const NOT_FROM_PROJECT =
  /^(?:HOME(?:DRIVE|PATH)?|USERPROFILE|(?:LOCAL)?APPDATA|TMP(?:DIR)?|TEMP|XDG_\w+|COMSPEC|SystemRoot|CLAUDE_CONFIG_DIR|CLAUDE_CODE_(?:TMPDIR|PLUGIN_CACHE_DIR|SIMPLE|SAFE_MODE))$/i;

interface Source {
  document: SettingsDocument;
  scope: string;
}

function variablesIn({ document, scope }: Source): Record<string, string> {
  const isProjects = scope === "project" || scope === "local";
  const all = Object.entries(variablesOf(recordAt(document.value, "env")));
  return Object.fromEntries(
    all.filter(([name]) => !name.startsWith("OTEL_") && !(isProjects && NOT_FROM_PROJECT.test(name))),
  );
}

/** Gives each hook the `env` of the state file and the settings, and applies the variables that turn hooks off. */
export function applyEnvironment(
  request: LoadRequest,
  state: SettingsDocument | undefined,
  settings: readonly Layer[],
  layers: readonly Layer[],
): void {
  const sources = [...(state ? [{ document: state, scope: "user" }] : []), ...settings.filter(({ loaded }) => loaded)];
  const env: Record<string, string> = Object.assign({}, ...sources.map(variablesIn));
  for (const layer of layers) {
    // A rejected file's hooks are judged as they would run once it is mended.
    const own = layer.loaded ? {} : variablesIn(layer);
    for (const hook of layer.hooks) hook.env = { ...own, ...env, ...hook.env };
  }
  for (const [name, sparesManaged] of Object.entries(SWITCHES)) {
    const value = env[name] ?? request.env[name] ?? "";
    if (!/^(?:1|true|yes|on)$/i.test(value.trim())) continue;
    const setAt = sources.findLast((source) => name in variablesIn(source))?.document.locate(["env", name], "key");
    const args = { setting: `${name}=${value}`, only: "all" } as const;
    for (const hook of hooksIn(layers)) {
      const fault: LoadFault = { code: "hooks-disabled", args, position: setAt ?? hook.position };
      if (!sparesManaged || hook.scope !== "managed") unload(hook, fault);
    }
  }
}
