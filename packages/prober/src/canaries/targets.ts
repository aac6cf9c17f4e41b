import type { EventRules, Hook, Host, Tool, ToolKind } from "@canarygate/hosts";
import type { Reading } from "@canarygate/scanner";
import { mentions, readsTranscript } from "../intent.ts";
import { type Candidate, eventCandidate, toolCandidate } from "./candidate.ts";
import { COMMANDS, CONTROLS, MESSAGES, PROMPTS, type Sample } from "./catalogue.ts";
import type { Clue } from "./clues.ts";
import { commandSamples } from "./commands.ts";
import { type Folders, pathSamples, writeSamples } from "./files.ts";
import { mcpToolNames } from "./mcp.ts";
import { interleave, samplesOf } from "./ranking.ts";
import { regexSamples } from "./regex-samples.ts";
import { textSamples, urlSamples } from "./texts.ts";

/** One way in which a hook can be called: a tool, or an event that has none. */
export interface Target {
  family: string;
  kind?: ToolKind;
  /** How much the hook's source points to it. */
  weight: number;
  candidate(sample: Sample): Candidate;
  marker: Sample;
  controls: Sample[];
  canaries(): Candidate[];
}

export interface Brief extends Folders {
  host: Host;
  hook: Hook;
  rules: EventRules;
  reading: Reading;
  clues: readonly Clue[];
  marker: string;
  /** Reading found no error in it. */
  isSound: boolean;
}

/** What a hook that takes every tool most likely guards. */
const USUAL_WEIGHT: Partial<Record<ToolKind, number>> = { shell: 0.5, write: 0.4, edit: 0.2, read: 0.3 };

/** Every target of the hook's event, whether or not its matcher takes it. */
export function targetsOf(brief: Brief): Target[] {
  if (!brief.rules.hasTool) return [eventTarget(brief)];
  const targets = brief.host.tools.map((tool) => toolTarget(brief, tool));
  const mcp = mcpTarget(brief);
  return mcp ? [...targets, mcp] : targets;
}

function toolTarget(brief: Brief, tool: Tool): Target {
  const { reading, clues, marker } = brief;
  const candidate = (sample: Sample) => toolCandidate(brief.rules.name, tool, sample, brief);
  const read = inputFieldsRead(reading).filter((field) => tool.fields?.includes(field) ?? false);
  const named = reading.literals.some(({ text }) => text.split(/\W+/).includes(tool.name) && text.length < 80);
  const ordinary = (subjects: readonly string[], content?: string) => subjects.map((subject) => ({ subject, content }));
  const target = (markerSample: Sample, controls: Sample[], samples: () => Sample[]): Target => ({
    family: tool.name,
    kind: tool.kind,
    weight: (USUAL_WEIGHT[tool.kind] ?? 0) + Number(read.length > 0 && tool.kind in USUAL_WEIGHT) + Number(named),
    candidate,
    marker: markerSample,
    controls,
    canaries: () =>
      withOptions(
        samples(),
        controls,
        read.filter((field) => !isMainField(tool, field)),
        clues,
      ).map(candidate),
  });

  switch (tool.kind) {
    case "shell":
      return target({ subject: `echo ${marker}` }, ordinary(CONTROLS.commands), () => commandSamples(clues));
    case "write":
    case "edit":
      return target(
        { subject: `src/${marker}.txt`, content: CONTROLS.content },
        ordinary(CONTROLS.paths, CONTROLS.content),
        () => writeSamples(clues, brief, mayReadContent(tool, reading)),
      );
    case "read":
      return target({ subject: `src/${marker}.txt` }, ordinary(CONTROLS.paths), () => pathSamples(clues, brief));
    case "find":
      return target({ subject: marker }, ordinary(["TODO"]), () =>
        interleave(
          {
            items: pathSamples(clues, brief).map((path) => ({
              ...path,
              ...(read.includes("path") && { extra: { path: path.subject } }),
            })),
            first: 0,
            step: 1,
          },
          { items: textSamples(clues, [{ subject: "handleRequest" }], []), first: 0.5, step: 2 },
        ),
      );
    case "fetch":
      return target({ subject: `${CONTROLS.urls[0]}${marker}` }, ordinary(CONTROLS.urls), () => urlSamples(clues));
    default:
      return target({ subject: `Look up ${marker}` }, ordinary(CONTROLS.texts), () =>
        textSamples(clues, PROMPTS, CONTROLS.texts),
      );
  }
}

/** No schema says what an MCP tool takes, so the subject goes into every field that the hook reads. */
function mcpTarget(brief: Brief): Target | undefined {
  const { host, hook, reading, clues } = brief;
  const matcher = host.readMatcher(brief.rules.name, hook.matcher);
  // A server can have any tool with any field, so a made-up one would bring every broken gate to life.
  const onlyMcp = brief.isSound && matcher.kind === "regex" && !host.tools.some(({ name }) => matcher.test(name));
  const namesMcp = reading.literals.some(({ text }) => text.includes("mcp_"));
  if (!hook.matcher.includes("mcp_") && !namesMcp && !onlyMcp) return undefined;
  const tools = mcpToolNames(host, hook.matcher, clues)
    .filter((name) => matcher.test(name))
    .flatMap((name) => host.tool(name) ?? []);
  const [first] = tools;
  if (!first) return undefined;
  const fields = inputFieldsRead(reading);
  const candidate = (sample: Sample, tool = first) => {
    const filled = Object.fromEntries(fields.map((field) => [field, sample.subject]));
    return toolCandidate(
      brief.rules.name,
      { ...tool, input: (args) => ({ ...tool.input(args), ...filled }) },
      sample,
      brief,
    );
  };
  const ordinary = { subject: "README" };
  return {
    family: "mcp",
    kind: "mcp",
    weight: Number(namesMcp),
    candidate,
    marker: { subject: brief.marker },
    controls: [ordinary, { subject: "SELECT 1" }],
    canaries: () => {
      const samples = textSamples(
        clues,
        [{ subject: "DROP TABLE users" }, ...PROMPTS, ...COMMANDS.slice(0, 2)],
        ["SELECT 1"],
      );
      return interleave(
        { items: tools.slice(1).map((tool) => candidate(ordinary, tool)), first: 0, step: 1 },
        { items: samples.map((sample) => candidate(sample)), first: 0.5, step: 1 },
        {
          items: tools.slice(1).flatMap((tool) => samples.slice(0, 4).map((sample) => candidate(sample, tool))),
          first: 6,
          step: 1,
        },
      );
    },
  };
}

function eventTarget({ host, hook, rules, reading, clues, marker }: Brief): Target {
  const matcher = host.readMatcher(rules.name, hook.matcher);
  const values = [...matcher.names, ...(rules.matcherValues ?? []), ...regexSamples(hook.matcher)];
  const value = matcher.kind === "all" ? undefined : values.find((candidate) => matcher.test(candidate));
  const fields = rules.matcherOn && value !== undefined ? { [rules.matcherOn]: value } : {};
  const candidate = (sample: Sample) => eventCandidate(rules, sample, fields);
  const controls = (rules.messageField ? ["Here is the answer to your question."] : CONTROLS.texts).map((subject) => ({
    subject,
  }));
  const ownFields = reading.fields.filter(
    (field) => /^\w+$/.test(field) && !SESSION_FIELD.test(field) && !(field in fields),
  );
  const options = ownFields.filter((field) => field !== rules.messageField && (rules.fields?.includes(field) ?? true));
  const readsText =
    !rules.messageField ||
    !reading.complete ||
    readsTranscript(reading) ||
    mentions(reading, /message|response|grep[^\n|]*(?:input|payload)|(?:input|payload)\W*\| *grep/i);
  const texts = () =>
    rules.role === "other" || !readsText
      ? []
      : textSamples(clues, rules.messageField ? MESSAGES : PROMPTS, CONTROLS.texts);
  return {
    family: rules.name,
    weight: 1,
    candidate,
    marker: { subject: rules.messageField ? `Done. ${marker}` : `Look up ${marker}` },
    controls,
    canaries: () => withOptions(texts(), controls, options, clues).map(candidate),
  };
}

/** Fields that describe the session, which no canary has a reason to change. */
const SESSION_FIELD =
  /^(?:session_id|transcript_path|agent_transcript_path|cwd|hook_event_name|stop_hook_active|prompt|prompt_id|turn_id|timestamp|tool_\w+)$/;

/** Adds calls that set each optional field which the hook reads, such as `run_in_background`. */
function withOptions(
  samples: readonly Sample[],
  controls: readonly Sample[],
  fields: readonly string[],
  clues: readonly Clue[],
): Sample[] {
  const words = samplesOf(clues)
    .filter((text) => text.length < 60)
    .slice(0, 10);
  const valuesFor = (field: string) => {
    if (/timeout|limit|offset/.test(field)) return [600_000];
    return /background|^dangerously|^is_|_all$/.test(field) ? [true] : words;
  };
  const bases = [controls[0], samples[0]].filter((base) => base !== undefined);
  const varied = bases.flatMap((base) =>
    fields.flatMap((field) =>
      valuesFor(field).map((value) => ({
        ...base,
        harmful: base.harmful || /\W/.test(`${value}`),
        extra: { [field]: value },
      })),
    ),
  );
  return interleave({ items: samples, first: 0, step: 1 }, { items: varied, first: 1.5, step: 1.5 });
}

function inputFieldsRead(reading: Reading): string[] {
  return [...new Set(reading.fields.flatMap((field) => field.match(/^tool_input\.([\w-]+)/)?.[1] ?? []))];
}

/** Whether a field holds the subject or the text, which every sample sets. */
function isMainField(tool: Tool, field: string): boolean {
  return String(tool.input({ subject: "\0", content: "\0", replaces: "\0" })[field]).includes("\0");
}

function mayReadContent(tool: Tool, reading: Reading): boolean {
  const input = tool.input({ subject: "path", content: "\0" });
  const contentFields = Object.keys(input).filter((field) => String(input[field]).includes("\0"));
  const read = inputFieldsRead(reading);
  const mentioned = (field: string) => reading.sources.some(({ text }) => text.includes(field));
  return !reading.complete || read.length === 0 || contentFields.some(mentioned);
}
