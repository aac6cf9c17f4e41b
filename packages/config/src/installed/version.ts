import { dirname } from "node:path";
import { type Host, type HostName, hostNamed } from "@canarygate/hosts";
import { readManifest } from "../files/manifest.ts";
import type { World } from "../model/world.ts";
import { findHost } from "./find-host.ts";

export interface InstalledVersion {
  version: string;
  /** It came after the release that the audit's rules were checked against. */
  newerThanTested: boolean;
}

export const VERSION: RegExp = /\d+\.\d+\.\d+/;

/** The version of the installed host, where its files show that. It never starts the host. */
export function installedVersion(name: HostName, world: World): InstalledVersion | undefined {
  const host = hostNamed(name);
  const program = findHost(host, world);
  const version = program && versionOfProgram(host, program);
  if (!version) return undefined;
  const release = VERSION.exec(version)?.[0] ?? version;
  return { version, newerThanTested: release.localeCompare(host.testedVersion, "en", { numeric: true }) > 0 };
}

export function versionOfProgram(host: Host, program: string): string | undefined {
  for (let folder = dirname(program); folder !== dirname(folder); folder = dirname(folder)) {
    const { name, version } = readManifest(folder);
    if (name === host.npmPackage && typeof version === "string") return version;
  }
  // Native installers and Homebrew keep each release in a folder of its own, below one named after the program.
  const versionedPath = new RegExp(`/\\.?${host.program}[\\w-]*/(?:[a-z]+/)*v?(${VERSION.source})`);
  return versionedPath.exec(program.replaceAll("\\", "/"))?.[1];
}
