import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { hosts } from "@canarygate/hosts";
import { guardHosts, type HostName } from "@canarygate/hosts/guard";
import type { Place } from "../options.ts";
import { siteOf } from "./site.ts";

/** The agents that are on the PATH, or have a settings folder in this project or home. */
export function detectHosts(place: Place): HostName[] {
  const site = siteOf(place);
  const folders = (place.env.PATH ?? place.env.Path ?? "").split(delimiter).filter(Boolean);
  const extensions = (place.platform ?? process.platform) === "win32" ? [".exe", ".cmd"] : [""];
  return hosts
    .filter(({ name, program }) => {
      const programs = folders.flatMap((folder) => extensions.map((extension) => join(folder, program + extension)));
      const settings = Object.values(guardHosts[name].settingsFiles(site)).map((file) => dirname(file));
      return [...settings, ...programs].some((path) => existsSync(path));
    })
    .map(({ name }) => name);
}
