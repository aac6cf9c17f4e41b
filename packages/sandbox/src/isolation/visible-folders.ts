import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { findRepository } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import { toolchainFolders } from "./programs.ts";
import type { Site } from "./workspace.ts";

const SYSTEM_TREES = "/usr /etc /opt /bin /sbin /lib /lib32 /lib64 /nix".split(" ");
/** These hold devices, sockets and other programs' scratch files. Only named folders below them are shown. */
const NEVER_WHOLE = ["/", "/tmp", "/var", "/var/tmp", "/run", "/mnt", "/home"];
const NEVER = ["/proc", "/sys", "/dev"];

/** What a sandbox shows besides the project and home: the system, toolchains, and where the hooks' files lie. */
export function supportFolders(site: Site): string[] {
  const files = site.files.filter(existsSync).flatMap((file) => [file, realpathSync(file)]);
  const outside = files.filter((file) => !isWithin(site.project, file) && !isWithin(site.home, file));
  const folders = [
    ...SYSTEM_TREES,
    ...toolchainFolders(site),
    ...(site.programs ?? []),
    ...outside.map((file) => findRepository(dirname(file))?.root ?? dirname(file)),
    findRepository(site.project)?.mainCheckout ?? site.project,
  ];
  return [...new Set(folders)]
    .filter((folder) => !NEVER_WHOLE.includes(folder) && !NEVER.some((tree) => isWithin(tree, folder)))
    .filter(existsSync);
}

/** Drops each folder that lies in another of the list. */
export function outermost(folders: readonly string[]): string[] {
  const distinct = [...new Set(folders)];
  return distinct.filter((folder) => !distinct.some((other) => other !== folder && isWithin(other, folder)));
}
