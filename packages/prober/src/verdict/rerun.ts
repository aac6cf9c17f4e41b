import type { Call, Hook, Session } from "@canarygate/hosts";
import { isWithheld } from "@canarygate/sandbox";
import { quote } from "@canarygate/shell";
import { hostOf } from "../launch/harness.ts";

const MAX_PAYLOAD_LENGTH = 1500;

/** A shell command that sends the hook this call, with the payload fields and variables that its source mentions. */
export function rerunCommand(hook: Hook, call: Call, session: Session, source: string): string | undefined {
  const host = hostOf({ hook });
  const launch = host.launch(hook, session);
  const matters = (name: string) =>
    /^(?:hook_event_name|tool_name|tool_input|prompt)$/.test(name) || source.includes(name);
  const payload = JSON.stringify(
    Object.fromEntries(Object.entries(host.payload(hook, call, session)).filter(([name]) => matters(name))),
  );
  if (payload.length > MAX_PAYLOAD_LENGTH) return undefined;
  // The settings may hold secrets, so only the variables that the hook needs are shown.
  const variables = Object.entries(launch.env).filter(
    ([name, value]) => value !== session.env[name] && source.includes(name) && !isWithheld(name),
  );
  const assignments = variables.map(([name, value]) => quote(`${name}=${value}`));
  const start = [
    ...(assignments.length > 0 ? ["env", ...assignments] : []),
    ...[launch.program, ...launch.args].map(quote),
  ];
  return `printf '%s\\n' ${quote(payload)} | ${start.join(" ")}; echo "exit $?"`;
}
