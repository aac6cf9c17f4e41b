import type { Call, Hook, Matcher, Session } from "@canarygate/host-kit";
import { EVERYTHING, eventNamed, nameList, rustRegex, takesAll, takesSubject, textOf } from "@canarygate/host-kit";
import { events } from "./events.ts";
import { payloadOf } from "./payload.ts";
import { aliases } from "./tools.ts";

export function readMatcher(event: string, matcher: string): Matcher {
  if (takesAll(eventNamed(events, event), matcher)) return EVERYTHING;
  return /^[\w|]+$/.test(matcher) ? nameList(matcher.split("|").filter(Boolean), aliases) : rustRegex(matcher, aliases);
}

/** Text typed into a running command fires no event. */
export function reachesHooks({ tool }: Call): boolean {
  return tool !== "write_stdin";
}

export function routed(hook: Hook, call: Call, session: Session): Call | undefined {
  if (call.event !== hook.event) return undefined;
  const rules = eventNamed(events, hook.event);
  const matcher = readMatcher(hook.event, hook.matcher);
  return guises(call, session).find((guise) => takesSubject(matcher, rules, guise, () => payloadOf(guise, session)));
}

/** A patch sent through the shell fires as Bash, and then as apply_patch. */
function guises(call: Call, session: Session): Call[] {
  const command = call.tool === "Bash" ? (textOf(call.input?.command) ?? "") : "";
  const [start, end] = [command.indexOf("*** Begin Patch"), command.lastIndexOf("*** End Patch")];
  if (!/^\s*apply_patch\b/.test(command) || start < 0 || end < start) return [call];
  const input = { command: `${command.slice(start, end)}*** End Patch` };
  const fields = { parent_tool_use_id: "call_0", workspace_cwd: session.startDir, ...call.fields };
  return [call, { ...call, tool: "apply_patch", input, fields }];
}
