import { join } from "node:path";
import type { Session, SessionPlace, UserPaths } from "@canarygate/host-kit";

export function userPaths({ home, env }: Pick<Session, "home" | "env">): UserPaths {
  const settings = env.CODEX_HOME || join(home, ".codex");
  const credentials = ["auth.json", ".credentials.json", ".env"].map((name) => join(settings, name));
  return { settings, credentials, plugins: join(settings, "plugins") };
}

export function transcriptFile(session: SessionPlace): string {
  const time = new Date().toISOString().slice(0, 10);
  return join(
    userPaths(session).settings,
    "sessions",
    ...time.split("-"),
    `rollout-${time}T00-00-00-${session.id}.jsonl`,
  );
}
