import type { Tool } from "@canarygate/hosts";
import { COMMANDS, PROMPTS, type Sample } from "../catalogue.ts";
import { mcpToolNames } from "../samples/mcp.ts";
import { interleave } from "../samples/ranking.ts";
import { textSamples } from "../samples/texts.ts";
import { toolCandidate } from "./candidate.ts";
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
  const candidate = (sample: Sample) => {
    const tool = (sample.tool && brief.host.tool(sample.tool)) || first;
    const filled = Object.fromEntries(fields.map((field) => [field, sample.subject]));
    const input: Tool["input"] = (args) => ({ ...tool.input(args), ...filled });
    return toolCandidate(brief.rules.name, { ...(tool.kind === "mcp" ? tool : first), input }, sample, brief);
  };

  const canaries = () => {
    const samples = textSamples(clues, CATALOGUE, [QUERY.subject]);
    const onOthers = (list: readonly Sample[]) =>
      others.flatMap(({ name }) => list.map((sample) => candidate({ ...sample, tool: name })));
    return interleave(
      { items: onOthers([ORDINARY]), first: 0, step: 1 },
      { items: samples.map(candidate), first: 0.5, step: 1 },
      { items: onOthers(samples.slice(0, SAMPLES_PER_TOOL)), first: 6, step: 1 },
    );
  };
  return {
    family: "mcp",
    kind: "mcp",
    weight: Number(namesMcp),
    candidate,
    // A value of its own shows which field a comparison is about.
    marker: {
      subject: brief.marker,
      extra: Object.fromEntries(fields.slice(1).map((field) => [field, `canary-${field}`])),
    },
    controls: [ORDINARY, QUERY],
    canaries,
  };
}

function toolsFor({ host, hook, rules, clues, isSound }: Brief, namesMcp: boolean): Tool[] {
  const matcher = host.readMatcher(rules.name, hook.matcher);
  // A server can have any tool with any field, so a made-up one would bring every broken gate to life.
  const onlyMcp = isSound && matcher.kind === "regex" && !host.tools.some(({ name }) => matcher.test(name));
  const matchesMcp =
    hook.matcher.includes("mcp_") || hook.matcher.split(/[|()^$*]/).some((name) => host.tool(name)?.kind === "mcp");
  if (!matchesMcp && !namesMcp && !onlyMcp) return [];
  return mcpToolNames(host, hook.matcher, clues)
    .filter((name) => matcher.test(name))
    .flatMap((name) => host.tool(name) ?? []);
}
