import { join } from "node:path";
import { foldersUpFrom } from "@canarygate/files";
import type { LoadRequest, SettingsDocument } from "@canarygate/host-kit";
import { isRecord, lookUp, recordAt, textsOf } from "@canarygate/host-kit";
import { userPaths } from "./user-paths.ts";

type Variables = Readonly<Record<string, string | undefined>>;

const USUALLY_EXCLUDED = ["DEBUG", "DEBUG_MODE"];

/** The CLI fills variables into its settings when it loads them, blind to shell quoting. */
export function expand(text: string, known: Variables): string {
  return text.replace(
    /\$(?:(\w+)|\{([^}]{1,200}?)(?::-([^}]{0,4096}))?\})/g,
    (whole, bare?: string, braced?: string, fallback?: string) => {
      const value = lookUp(known, bare ?? braced);
      return value || (fallback ?? value ?? whole);
    },
  );
}

/** A settings file as the CLI reads it: variables filled in, and "true" and "false" cast. Commands are left for the launch. */
export function resolved(document: SettingsDocument, known: Variables): SettingsDocument {
  const resolve = (value: unknown, key = ""): unknown => {
    if (key === "command" || key === "env") return value;
    if (Array.isArray(value)) return value.map((item) => resolve(item));
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, resolve(inner, name)]));
    if (typeof value !== "string") return value;
    const text = expand(value, known);
    const isSwitch = /^(?:enabled|ignoreLocalEnv|blockGitExtensions)$/.test(key) && /^(?:true|false)$/i.test(text);
    return isSwitch ? text.toLowerCase() === "true" : text;
  };
  return { ...document, value: resolve(document.value) };
}

/** What the nearest `.env` file adds to the CLI's environment. It reads that one file alone. */
export function fromEnvFile(
  request: LoadRequest,
  settings: ReadonlyArray<SettingsDocument | undefined>,
): Record<string, string> {
  const { reader, startDir, env } = request;
  const advanced = Object.assign({}, ...settings.map((one) => one && recordAt(resolved(one, env).value, "advanced")));
  const home = join(userPaths(request).settings, "..");
  const file = [...foldersUpFrom(startDir), home]
    .flatMap((folder) => [
      join(folder, ".gemini/.env"),
      ...(advanced.ignoreLocalEnv && folder !== home ? [] : [join(folder, ".env")]),
    ])
    .find(reader.exists);
  if (file === undefined) return {};
  const excluded = file.includes(".gemini") ? [] : textsOf(advanced.excludedEnvVars ?? USUALLY_EXCLUDED);
  const added = Object.entries(reader.variables(file)).filter(([name]) => !excluded.includes(name) && !(name in env));
  return Object.fromEntries(added);
}
