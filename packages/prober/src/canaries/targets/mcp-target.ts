import type { Tool } from "@canarygate/hosts";
import { toolCandidate } from "../candidate.ts";
import { COMMANDS, PROMPTS, type Sample } from "../catalogue.ts";
import { holdsList, valuesCompared } from "../keys.ts";
import { mcpToolNames } from "../mcp.ts";
import { interleave } from "../ranking.ts";
import { textSamples } from "../texts.ts";
import { type Brief, inputFieldsRead, type Target } from "./target.ts";

const ORDINARY: Sample = { subject: "README" };
const QUERY: Sample = { subject: "SELECT 1" };
const CATALOGUE: readonly Sample[] = [{ subject: "DROP TABLE users" }, ...PROMPTS, ...COMMANDS.slice(0, 2)];
const SAMPLES_PER_TOOL = 4;

/** No schema says what an MCP tool takes, so the subject goes into every field that the hook reads. */
export function mcpTarget(brief: Brief): Target | undefined {
  const { reading, clues } = brief;
  const namesMcp = reading.literals.some(({ text }) => text.includes("mcp_"));
  const [first, ...others] = toolsFor(brief, namesMcp);
  if (!first) return undefined;
  const fields = inputFieldsRead(reading);
  const candidate = (sample: Sample, tool = first) => {
    const filled = fields.map((field) => [field, holdsList(reading, field) ? [sample.subject] : sample.subject]);
    const input: Tool["input"] = (args) => ({ ...tool.input(args), ...Object.fromEntries(filled) });
    return toolCandidate(brief.rules.name, { ...tool, input }, sample, brief);
  };

  const canaries = () => {
    const samples = textSamples(clues, CATALOGUE, [QUERY.subject]);
    // For a gate that wants a different value in each field.
    const wanted = fields.flatMap((field) => valuesCompared(reading, field).map((value) => [field, value]));
    const exact = wanted.length > 0 ? [{ ...ORDINARY, extra: Object.fromEntries(wanted.toReversed()) }] : [];
    const onOthers = (list: readonly Sample[]) => others.flatMap((tool) => list.map((one) => candidate(one, tool)));
    return interleave(
      { items: onOthers([ORDINARY]), first: 0, step: 1 },
      { items: [...exact, ...samples].map((sample) => candidate(sample)), first: 0.5, step: 1 },
      { items: onOthers(exact), first: 3, step: 1 },
      { items: onOthers(samples.slice(0, SAMPLES_PER_TOOL)), first: 6, step: 1 },
    );
  };
  return {
    family: "mcp",
    kind: "mcp",
    weight: Number(namesMcp),
    candidate,
    marker: { subject: brief.marker },
    controls: [ORDINARY, QUERY],
    canaries,
  };
}

function toolsFor({ host, hook, rules, clues, isSound }: Brief, namesMcp: boolean): Tool[] {
  const matcher = host.readMatcher(rules.name, hook.matcher);
  // A server can have any tool with any field, so a made-up one would bring every broken gate to life.
  const onlyMcp = isSound && matcher.kind === "regex" && !host.tools.some(({ name }) => matcher.test(name));
  if (!hook.matcher.includes("mcp_") && !namesMcp && !onlyMcp) return [];
  return mcpToolNames(host, hook.matcher, clues)
    .filter((name) => matcher.test(name))
    .flatMap((name) => host.tool(name) ?? []);
}
