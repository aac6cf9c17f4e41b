import type { DeclaredState } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import { hostOf } from "../launch/harness.ts";
import type { LaunchRequest } from "../launch/launch-hook.ts";

/** The parts of a state that belong to each launch. The agent is taken to have written the state's files. */
export function circumstancesOf(
  states: readonly DeclaredState[],
  hook: Hook,
): Pick<LaunchRequest, "checks" | "env" | "history"> {
  const write = hostOf({ hook }).tools.find(({ kind }) => kind === "write");
  const written = states.flatMap(({ files = {} }) => Object.entries(files));
  return {
    checks: states.findLast(({ checks }) => checks)?.checks,
    env: Object.assign({}, ...states.map(({ env }) => env)),
    history: written.flatMap(([subject, content]) =>
      write && content !== null
        ? [{ event: hook.event, tool: write.name, input: write.input({ subject, content }) }]
        : [],
    ),
  };
}
