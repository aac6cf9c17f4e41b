import { join } from "node:path";
import type { UserPaths } from "../model/host.ts";
import type { Session } from "../model/launch.ts";

export function userPaths({ home, env }: Pick<Session, "home" | "env">): UserPaths {
  const settings = env.CODEX_HOME || join(home, ".codex");
  const credentials = ["auth.json", ".credentials.json", ".env"].map((name) => join(settings, name));
  return { settings, credentials, plugins: join(settings, "plugins") };
}
