import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { findProgram, searchPath } from "@canarygate/files";
import { hosts } from "@canarygate/hosts";
import { guardHosts, type HostName } from "@canarygate/hosts/guard";
import type { Place } from "../machine/options.ts";
import { siteOf } from "./site.ts";

/** The agents that are on the PATH, or have a settings folder in this project or home. */
export function detectHosts(place: Place): HostName[] {
  const site = siteOf(place);
  const folders = searchPath(place.env, place.platform);
  return hosts
    .filter(({ name, program }) => {
      const settings = Object.values(guardHosts[name].settingsFiles(site)).map((file) => dirname(file));
      return settings.some((path) => existsSync(path)) || findProgram(program, folders, place.platform);
    })
    .map(({ name }) => name);
}
