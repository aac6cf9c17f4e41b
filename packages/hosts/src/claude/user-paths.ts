import { join } from "node:path";
import type { Session, SessionPlace, UserPaths } from "@canarygate/host-kit";

export function stateFile({ home, env }: Pick<Session, "home" | "env">): string {
  return join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");
}

export function userPaths({ home, env }: Pick<Session, "home" | "env">): UserPaths {
  const settings = env.CLAUDE_CONFIG_DIR || join(home, ".claude");
  const state = stateFile({ home, env });
  // The state file and its backups can hold an API key, and the keys of MCP servers.
  const credentials = [join(settings, ".credentials.json"), state, `${state}.backup`, join(settings, "backups")];
  return { settings, credentials, plugins: env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(settings, "plugins") };
}

export function transcriptFile(session: SessionPlace): string {
  const project = session.startDir.replace(/[^a-z\d]/gi, "-").slice(0, 200);
  return join(userPaths(session).settings, "projects", project, `${session.id}.jsonl`);
}
