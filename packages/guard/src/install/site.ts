import { findRepository } from "@canarygate/config";
import type { InstallSite } from "@canarygate/hosts/guard";
import type { Place } from "../options.ts";
import { realPath } from "../paths.ts";

export function siteOf({ home, env, ...place }: Place): InstallSite {
  const cwd = realPath(place.cwd);
  return { cwd, root: cwd, mainCheckout: cwd, ...findRepository(cwd), home, env };
}
