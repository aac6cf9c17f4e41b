import { findRepository } from "@canarygate/config";
import { realPath } from "@canarygate/files";
import type { InstallSite } from "@canarygate/hosts/guard";
import type { Place } from "../machine/options.ts";

export function siteOf({ home, env, ...place }: Place): InstallSite {
  const cwd = realPath(place.cwd);
  return { cwd, root: cwd, mainCheckout: cwd, ...findRepository(cwd), home, env };
}
