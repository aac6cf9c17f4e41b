import { dirname, join } from "node:path";
import type { Fields, LoadRequest, Open, SettingsDocument } from "@canarygate/host-kit";
import { type Layer, recordAt, regexMatcher, rejectPlugin, switchedOff, textOf, textsOf } from "@canarygate/host-kit";
import { layerOf } from "./layers.ts";

/** The hooks of the extensions in a folder. `security` is that section of the settings. */
export function extensionLayers(request: LoadRequest, open: Open, folder: string, security: Fields): Layer[] {
  const { reader, startDir } = request;
  const enablement = reader.read(join(folder, "extension-enablement.json"))?.value;
  const places = reader.find(folder, "*/{gemini-extension.json,.gemini-extension-install.json}").map(dirname);
  return [...new Set(places)].flatMap((place) => {
    const install = recordAt(reader.read(join(place, ".gemini-extension-install.json"))?.value);
    const root = (install.type === "link" && textOf(install.source)) || place;
    const document = open(root, "hooks/hooks.json");
    if (!document) return [];
    const manifest = reader.read(join(root, "gemini-extension.json"));
    const name = textOf(recordAt(manifest?.value).name) ?? root;
    const layer = layerOf(document, "plugin", root);
    if (!isEnabled(textsOf(recordAt(enablement, name).overrides), startDir)) return switchedOff(layer, name);

    const saved = { ...reader.variables(join(folder, name, ".env")), ...reader.variables(join(startDir, ".env")) };
    const declared = [recordAt(manifest?.value).settings].flat().map((setting) => recordAt(setting).envVar);
    const settings = Object.fromEntries(Object.entries(saved).filter(([variable]) => declared.includes(variable)));
    for (const hook of layer.hooks) hook.env = { ...hook.env, ...settings };
    const obstacle = banOn(install, security) ?? manifestFault(manifest);
    if (obstacle) rejectPlugin([layer], name, obstacle, manifest);
    return layer;
  });
}

function manifestFault(manifest: SettingsDocument | undefined) {
  const { name, version } = recordAt(manifest?.value);
  const broken = manifest?.faults.find(({ kind }) => kind !== "code-page");
  const cause = (words: string) => ({ cause: `its gemini-extension.json ${words}`, step: "Correct that file." });
  if (!manifest) return cause("is missing");
  if (broken) return cause(`can't be read (${broken.cause})`);
  if (!name || !version) return cause("lacks `name` or `version`");
  return /^[a-z\d-]+$/i.test(String(name))
    ? undefined
    : cause("has a name with other characters than letters, digits and dashes");
}

function banOn({ type, source }: Fields, security: Fields) {
  const ban = (key: string) => ({
    cause: `security.${key} rules it out`,
    step: "Change that setting, or uninstall it.",
  });
  const allowed = textsOf(security.allowedExtensions);
  if (allowed.length > 0) {
    const isAllowed = typeof source === "string" && allowed.some((pattern) => regexMatcher(pattern).test(source));
    return isAllowed ? undefined : ban("allowedExtensions");
  }
  return security.blockGitExtensions && (type === "git" || type === "github-release")
    ? ban("blockGitExtensions")
    : undefined;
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
