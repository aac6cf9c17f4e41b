import { basename } from "node:path";
import { isWithin, realPath, withSlashes } from "@canarygate/files";
import { guardHosts } from "@canarygate/hosts/guard";
import { guardHome } from "../machine/home.ts";
import { CONFIG_FILE } from "../policy/config.ts";
import type { SessionView } from "../session/session.ts";

export type GuardPart = "config" | "ledger" | "hooks";

/** The files that `guard init` could have written to, for every host. */
export function settingsFilesOf({ root, options }: SessionView): string[] {
  const site = { ...options, cwd: root, root, mainCheckout: root };
  return Object.values(guardHosts).flatMap((host) => Object.values(host.settingsFiles(site)));
}

/** Which part of the guard a real path may hold. */
export function partOfGuard(file: string, session: SessionView): GuardPart | undefined {
  if (basename(file).toLowerCase() === CONFIG_FILE) return "config";
  if (isWithin(realPath(guardHome(session.options).folder), file)) return "ledger";
  if (!/\.(json|toml)$/.test(file)) return undefined;
  const isSettings = Object.values(guardHosts).some(({ settingsPath }) => settingsPath.test(withSlashes(file)));
  // Dotfiles are often links into a repository of their own.
  return isSettings || settingsFilesOf(session).some((each) => realPath(each) === file) ? "hooks" : undefined;
}
