import { join, relative, resolve, sep } from "node:path";
import { isWithin } from "@canarygate/files";
import type { Call, Hook, Matcher, PermissionRule, Session } from "@canarygate/host-kit";
import { EVERYTHING, eventNamed, nameList, regexMatcher, takesAll, takesSubject } from "@canarygate/host-kit";
import { events } from "./events.ts";
import { payloadOf } from "./payload.ts";
import { userPaths } from "./user-paths.ts";

const FILE_TOOLS = ["write_file", "replace", "read_file"];
const OFF_LIMITS = /^(\.git|node_modules|\.env|\.env\.(?!(example|sample|template|dist)$).*|gha-creds-.*\.json)$/i;

export function readMatcher(event: string, written: string): Matcher {
  const rules = eventNamed(events, event);
  const matcher = written.trim();
  if (takesAll(rules, matcher)) return EVERYTHING;
  // An invalid regex is compared literally, and no tool has such a name.
  return rules && !rules.hasTool ? nameList([matcher]) : regexMatcher(matcher);
}

/** File tools keep to the starting folder and those that the settings add, and refuse some paths even there. */
export function reachesHooks(
  { tool = "", input }: Call,
  session: Session,
  rules: readonly PermissionRule[] = [],
): boolean {
  if (!FILE_TOOLS.includes(tool) || typeof input?.file_path !== "string") return true;
  const path = resolve(session.startDir, input.file_path);
  const added = rules.flatMap(({ host, terms }) =>
    host === "gemini" && typeof terms.folder === "string" ? terms.folder : [],
  );
  return [session.startDir, join(userPaths(session).settings, "tmp"), ...added].some(
    (folder) =>
      isWithin(folder, path) &&
      !relative(folder, path)
        .split(sep)
        .some((part) => OFF_LIMITS.test(part)),
  );
}

export function routed(hook: Hook, call: Call, session: Session): Call | undefined {
  if (call.event !== hook.event) return undefined;
  const matcher = readMatcher(hook.event, hook.matcher);
  return takesSubject(matcher, eventNamed(events, hook.event), call, () => payloadOf(call, session)) ? call : undefined;
}

/** Of hooks with the same name and command, the first runs. */
export function started(hooks: Hook[]): Hook[] {
  const chosen = new Map<string, Hook>();
  for (const hook of hooks) {
    const identity = JSON.stringify([hook.handler.name || "", hook.command]);
    if (!chosen.has(identity)) chosen.set(identity, hook);
  }
  return [...chosen.values()];
}
