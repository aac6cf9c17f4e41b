import { type Candidate, code } from "@canarygate/canaries";
import type { DeclaredCall, DeclaredCanary, DeclaredEvent, DeclaredGate, DeclaredState } from "@canarygate/config";
import type { Call, Host } from "@canarygate/hosts";
import { translateCall } from "@canarygate/hosts";
import { hostOf, type Observation, type Probe, type Step } from "@canarygate/launch";
import type { Search } from "../probe/search.ts";

export interface Declarations extends DeclaredGate {
  /** The canary that the baseline records. */
  proven?: DeclaredCanary;
  /** The gate is as it was then, so a recorded canary that passes shows only that something else has changed. */
  isUnchanged?: boolean;
  /** Those that it records for single rules. */
  provenRules?: ReadonlyArray<{ text: string; canary: DeclaredCanary }>;
  /** The user wrote a sequence, whose earlier events may be meant for any hook. */
  involvesAll?: boolean;
}

interface DeclaredResults {
  blocks: Observation[];
  allows: Observation[];
  /** Declared canaries that the host would never send to this hook. */
  unrouted: Candidate[];
}

/** A string is a shell command, or on an event with no tool, the prompt or the agent's last message. */
export function declaredCall(host: Host, event: string, declared: DeclaredCall): Call {
  if (typeof declared !== "string") {
    const { tool, input, prompt, fields } = declared;
    return translateCall(host, {
      event: declared.event ?? event,
      ...(tool && { tool, input: input ?? {} }),
      ...(prompt !== undefined && { prompt }),
      ...(fields && { fields }),
    });
  }
  const rules = host.events.find(({ name }) => name === event);
  if (rules?.messageField) return { event, fields: { [rules.messageField]: declared } };
  const shell = host.tools.find(({ kind }) => kind === "shell");
  return rules?.hasTool === false || !shell
    ? { event, prompt: declared }
    : { event, tool: shell.name, input: shell.input({ subject: declared }) };
}

/** Sends every declared canary and control. */
export async function runDeclared(search: Search, gate: DeclaredGate): Promise<DeclaredResults> {
  const results: DeclaredResults = { blocks: [], allows: [], unrouted: [] };
  const lists = [
    ["blocks", "canary", gate.state],
    ["allows", "control", undefined],
  ] as const;
  for (const [list, role, state] of lists) {
    for (const declared of gate[list] ?? []) {
      const { candidate, conditions } = probeOf(search, declared);
      if (!search.plan.routes(candidate)) {
        if (list === "blocks") results.unrouted.push(candidate);
        continue;
      }
      // Nothing is known of what a declared command would do. A harmless form of it would prove nothing.
      const admitted = await search.tripwire.admit(candidate);
      const steps = [...(state ? [{ state }] : []), ...(conditions.before ?? [])];
      const observation =
        admitted === candidate ? await search.observe({ candidate, conditions: { before: steps } }, role) : undefined;
      if (observation) results[list].push(observation);
    }
  }
  return results;
}

export function probeOf({ runner }: Search, declared: DeclaredCanary): Probe {
  const host = hostOf(runner);
  const listed = typeof declared !== "string" && "steps" in declared ? declared.steps : [declared];
  const steps = listed.flatMap((step): Step[] => {
    if (typeof step === "string") return [{ call: declaredCall(host, runner.hook.event, step) }];
    const { state, ...call }: DeclaredEvent & { state?: DeclaredState } = step;
    const isCall = !state || Object.keys(call).length > 0;
    return [...(state ? [{ state }] : []), ...(isCall ? [{ call: declaredCall(host, runner.hook.event, call) }] : [])];
  });
  const last = steps.at(-1);
  const call = last && "call" in last ? last.call : { event: runner.hook.event };
  return {
    candidate: candidateFor(host, call),
    conditions: { before: last && "call" in last ? steps.slice(0, -1) : steps },
  };
}

function candidateFor(host: Host, call: Call): Candidate {
  const kind = call.tool === undefined ? undefined : host.tool(call.tool)?.kind;
  const texts = [call.prompt, ...Object.values(call.input ?? {}), ...Object.values(call.fields ?? {})];
  const [subject = "", content] = texts.filter((text) => typeof text === "string");
  const name = kind === "shell" ? "" : (call.tool ?? call.event);
  return {
    label: [name, subject && code(subject)].filter(Boolean).join(" "),
    call,
    sample: { subject, content: kind === "shell" ? undefined : content, harmful: kind === "shell" },
    family: kind === "mcp" ? "mcp" : (call.tool ?? call.event),
    kind,
  };
}
