import { join } from "node:path";
import type { Session, SessionPlace, UserPaths } from "@canarygate/host-kit";

export function userPaths({ home, env }: Pick<Session, "home" | "env">): UserPaths {
  const settings = env.COPILOT_HOME || join(home, ".copilot");
  // Where there is no keychain, the login is kept in the state file.
  const own = ["config.json", "mcp-config.json", "mcp-oauth-config"].map((name) => join(settings, name));
  const shared = join(env.XDG_CONFIG_HOME || join(home, ".config"), "github-copilot");
  return { settings, credentials: [...own, shared], plugins: join(settings, "installed-plugins") };
}

export function transcriptFile(session: SessionPlace): string {
  return join(userPaths(session).settings, "session-state", session.id, "events.jsonl");
}
