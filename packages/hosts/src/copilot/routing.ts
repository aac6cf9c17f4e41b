import type { Call, Hook, Matcher, Session } from "@canarygate/host-kit";
import { EVERYTHING, eventNamed, lookUp, nameList, regexMatcher, takesSubject } from "@canarygate/host-kit";
import { events, firedAs, isCapitalised, ownName } from "./events.ts";
import { payloadOf, permissionRequestOf } from "./payload.ts";
import { aliases, tools } from "./tools.ts";

export function readMatcher(event: string, written: string): Matcher {
  const rules = eventNamed(events, event);
  if (written === "" || (rules && !rules.matcherOn)) return EVERYTHING;
  if (!isCapitalised(event) || !rules?.hasTool) return wholeName(written);

  const matcher = written.trim();
  if (/^\*{0,2}$/.test(matcher)) return EVERYTHING;
  if (/^[\w|-]+$/.test(matcher)) return nameList(matcher.split("|").filter(Boolean), aliases);
  // A regex sees only Claude Code's name for a tool that has one.
  const regex = wholeName(matcher);
  return { ...regex, test: (tool) => regex.test(lookUp(aliases, tool)?.[0] ?? tool) };
}

function wholeName(source: string): Matcher {
  return regexMatcher(`^(?:${source})$`);
}

/** Reading and searching need no permission, so they bring no request for it. */
export function reachesHooks({ event, tool }: Call): boolean {
  const kind = tools.find(({ name }) => name === tool)?.kind;
  return ownName(event) !== "permissionRequest" || (kind !== "read" && kind !== "find");
}

export function routed(hook: Hook, call: Call, session: Session): Call | undefined {
  const event = firedAs(hook);
  // An agent's own end brings only its `agentStop`. That is tried as a `subagentStop`, so the pointer tells them apart.
  if (hook.scope === "agent" && /^\/hooks\/subagentStop\//i.test(hook.pointer)) return undefined;
  if (![hook.event, event].map(ownName).includes(ownName(call.event))) return undefined;
  const named = { ...call, event };
  const tool = ownName(event) === "permissionRequest" ? permissionRequestOf(call, session).toolName : call.tool;
  const matcher = readMatcher(event, hook.matcher);
  const takes = takesSubject(matcher, eventNamed(events, event), { ...named, tool }, () => payloadOf(named, session));
  return takes ? named : undefined;
}

/** Equal hooks all run, one after the other. */
export function started(hooks: Hook[], call: Call): Hook[] {
  const agent = call.fields?.agent_type ?? call.fields?.agentType;
  return hooks.filter(({ onlyWithin }) => (onlyWithin ?? agent) === agent);
}
