import { dirname, join } from "node:path";
import { realPath } from "@canarygate/files";
import type { World } from "../model/world.ts";

/** Where one user's own part of a project's baseline is kept. The project's file is committed, so it can't hold that. */
export function personalBaselineFile(shared: string, { home, env }: Pick<World, "home" | "env">): string {
  const name = process
    .getBuiltinModule("node:crypto")
    .createHash("sha256")
    .update(realPath(dirname(shared)))
    .digest("hex")
    .slice(0, 16);
  return join(env.CANARYGATE_HOME || join(home, ".canarygate"), "baselines", `${name}.json`);
}
