import type { FoundHook, LoadFault, LoadRequest, Repository, SettingsDocument } from "@canarygate/host-kit";
import { eventNamed, recordAt } from "@canarygate/host-kit";
import { events } from "./events.ts";

const USUAL_CONTEXT_LIMIT = 2500;
const REVIEW = "Start `codex` in this project, open /hooks, and review and trust it.";

/** The most specific entry decides: the folder's own, then its project's, then its checkout's. */
export function isTrusted(
  user: SettingsDocument | undefined,
  folder: string,
  { repository, reader }: LoadRequest,
  checkout?: Repository,
): boolean {
  const projects = recordAt(user?.value, "projects");
  const candidates = [folder, repository?.root, checkout?.root, checkout?.mainCheckout].flatMap((path) =>
    path ? [path, reader.realPath(path)] : [],
  );
  return candidates.map((path) => recordAt(projects, path).trust_level).find(Boolean) === "trusted";
}

/** Why the user's own config keeps this hook from running, if it does. */
export function reviewFault(
  hook: FoundHook,
  source: string,
  user: SettingsDocument | undefined,
  assumeTrusted: boolean,
): LoadFault | undefined {
  const [group, , index] = hook.pointer.split("/").slice(-3);
  const key = `${source}:${snakeCase(hook.event)}:${group}:${index}`;
  const states = recordAt(user?.value, "hooks", "state");
  const { enabled, trusted_hash } = recordAt(states, key);
  if (user && enabled === false) {
    const position = user.locate(["hooks", "state", key, "enabled"], "key");
    return { code: "hooks-disabled", args: { setting: "enabled = false", only: "this" }, position };
  }
  // How other handlers are hashed isn't known, so any review of one counts.
  const hash = hook.type === "command" ? hashOf(hook) : (trusted_hash ?? "");
  if (assumeTrusted || trusted_hash === hash) return undefined;
  const moved = Object.entries(states).some(
    ([other, state]) => other.startsWith(source) && recordAt(state).trusted_hash === hash,
  );
  const why = moved ? "moved" : trusted_hash === undefined ? "new" : "modified";
  return { code: "hook-untrusted", args: { why, step: REVIEW }, position: hook.position };
}

/** The keys are written in the sorted order that the hash needs. */
function hashOf({ event, matcher, matcherAt, command, handler, timeoutMs, background }: FoundHook): string {
  const limit = handler.additionalContextLimit ?? USUAL_CONTEXT_LIMIT;
  const entry = {
    additionalContextLimit: limit === USUAL_CONTEXT_LIMIT ? undefined : limit,
    async: background,
    command,
    onFailure: handler.onFailure ?? undefined,
    statusMessage: handler.statusMessage ?? undefined,
    timeout: timeoutMs / 1000,
    type: "command",
  };
  const counts = matcherAt && eventNamed(events, event)?.matcherOn;
  const identity = JSON.stringify({
    event_name: snakeCase(event),
    hooks: [entry],
    matcher: counts ? matcher : undefined,
  });
  // Loading node:crypto takes milliseconds, which only those who use Codex should pay.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return `sha256:${createHash("sha256").update(identity).digest("hex")}`;
}

function snakeCase(name: string): string {
  return name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
}
