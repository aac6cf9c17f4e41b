import { basename, join } from "node:path";
import type { Session, SessionPlace, UserPaths } from "@canarygate/host-kit";

export function userPaths({ home, env }: Pick<Session, "home" | "env">): UserPaths {
  const settings = join(env.GEMINI_CLI_HOME || home, ".gemini");
  const names = ["oauth_creds.json", "gemini-credentials.json", "mcp-oauth-tokens.json", ".env"];
  return { settings, credentials: names.map((name) => join(settings, name)), plugins: join(settings, "extensions") };
}

export function transcriptFile(session: SessionPlace): string {
  const name = `session-${new Date().toISOString().slice(0, 10)}T00-00-${session.id.slice(0, 8)}.jsonl`;
  return join(userPaths(session).settings, "tmp", basename(session.startDir), "chats", name);
}
