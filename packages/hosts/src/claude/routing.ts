import type { Call, Hook, Matcher, Session } from "@canarygate/host-kit";
import { EVERYTHING, eventNamed, lookUp, nameList, regexMatcher, takesAll, takesSubject } from "@canarygate/host-kit";
import { meetsCondition } from "./condition.ts";
import { events, firedAs } from "./events.ts";
import { payloadOf } from "./payload.ts";
import { aliases, retiredTools } from "./tools.ts";

export function readMatcher(event: string, matcher: string): Matcher {
  if (takesAll(eventNamed(events, event), matcher)) return EVERYTHING;
  if (!/^[\w ,|-]+$/.test(matcher)) return regexMatcher(matcher, aliases);
  return nameList(
    matcher
      .split(/[,|]/)
      .map((name) => name.trim())
      .filter(Boolean),
    aliases,
  );
}

export function reachesHooks({ tool, input }: Call): boolean {
  const changesNothing = tool === "Edit" && input?.old_string !== undefined && input.old_string === input.new_string;
  const isNoAddress = tool === "WebFetch" && typeof input?.url === "string" && !URL.canParse(input.url);
  return !changesNothing && !isNoAddress && lookUp(retiredTools, tool) === undefined;
}

export function routed(hook: Hook, call: Call, session: Session): Call | undefined {
  const event = firedAs(hook);
  if (call.event !== hook.event && call.event !== event) return undefined;
  const rules = eventNamed(events, event);
  const matcher = readMatcher(event, hook.matcher);
  return guises({ ...call, event }).find((guise) => {
    return takesSubject(matcher, rules, guise, () => payloadOf(guise, session)) && meetsCondition(hook, guise, session);
  });
}

/** Before it runs, Monitor's command is also shown to Bash's hooks. */
function guises(call: Call): Call[] {
  const isBefore = call.event === "PreToolUse" || call.event === "PermissionRequest";
  const { command, description } = call.input ?? {};
  if (!isBefore || call.tool !== "Monitor" || command === undefined) return [call];
  return [call, { ...call, tool: "Bash", input: { command, description } }];
}

export function started(hooks: Hook[], call: Call): Hook[] {
  const applies = ({ scope, onlyWithin }: Hook) =>
    onlyWithin === undefined || (scope === "agent" && call.fields?.agent_type === onlyWithin);
  // Equal handlers run once, with the options of the last.
  const identity = ({ type, command, args, condition, root }: Hook) =>
    JSON.stringify([type, command, args, condition, root]);
  return [...new Map(hooks.filter(applies).map((hook) => [identity(hook), hook])).values()];
}
