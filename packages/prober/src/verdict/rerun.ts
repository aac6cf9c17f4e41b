import { redactText } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import type { LaunchOptions, Scenario } from "@canarygate/launch";
import { quote } from "@canarygate/shell";

const MAX_LENGTH = 600;

/**
 * The canarygate command that sends a hook this call again, in isolation. `explain` can't build a state or set a payload's
 * fields, so such a scenario gets a whole probe.
 */
export function rerunCommand(hook: Hook, { before, call }: Scenario, options: LaunchOptions): string {
  const { settings, hosts = [], assumeTrusted } = options;
  // An id holds only among the hooks that the same flags find.
  const which = [
    ...["--hook", hook.id],
    ...(settings === undefined ? [] : ["--settings", settings]),
    ...(hosts.length > 0 ? ["--host", hosts.join(",")] : []),
    ...(assumeTrusted ? ["--assume-trusted"] : []),
  ];
  const flags = [
    ...["--event", call.event],
    ...(call.tool === undefined ? [] : ["--tool", call.tool, "--input", JSON.stringify(call.input ?? {})]),
    ...(call.prompt === undefined ? [] : ["--prompt", call.prompt]),
  ];
  const text = flags.join(" ");
  const fits = before.length === 0 && !call.fields && text.length <= MAX_LENGTH && redactText(text) === text;
  return ["canarygate", ...(fits ? ["explain", ...which, ...flags] : ["probe", ...which])].map(quote).join(" ");
}
