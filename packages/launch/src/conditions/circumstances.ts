import type { Call, Hook } from "@canarygate/hosts";
import { hostOf } from "../harness.ts";
import type { LaunchRequest } from "../launch-hook.ts";
import type { Step } from "../observation/attempt.ts";
import { statesIn } from "../observation/observation.ts";

/** The parts of earlier steps that belong to each launch. The agent is taken to have written the states' files. */
export function circumstancesOf(
  hook: Hook,
  steps: readonly Step[] = [],
): Pick<LaunchRequest, "checks" | "env" | "history" | "prompt"> {
  const { tools, events } = hostOf({ hook });
  const write = tools.find(({ kind }) => kind === "write");
  const isFinished = ({ event }: Call) => events.some(({ name, role }) => name === event && role === "after-tool");
  const callsIn = (step: Step): Call[] =>
    "call" in step
      ? [step.call].filter(isFinished)
      : Object.entries(step.state.files ?? {}).flatMap(([subject, content]) =>
          write && content !== null
            ? { event: hook.event, tool: write.name, input: write.input({ subject, content }) }
            : [],
        );
  const states = statesIn(steps);
  return {
    checks: states.findLast(({ checks }) => checks)?.checks,
    env: Object.assign({}, ...states.map(({ env }) => env)),
    prompt: steps.map((step) => ("call" in step ? step.call.prompt : undefined)).findLast(Boolean),
    history: steps.flatMap(callsIn),
  };
}
