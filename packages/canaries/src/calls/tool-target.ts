import type { Tool, ToolKind } from "@canarygate/hosts";
import type { Reading } from "@canarygate/scanner";
import { CONTROLS, PROMPTS, type Sample } from "../catalogue.ts";
import { commandSamples } from "../samples/commands.ts";
import { pathSamples } from "../samples/files.ts";
import { interleave } from "../samples/ranking.ts";
import { textSamples, urlSamples } from "../samples/texts.ts";
import { writeSamples } from "../samples/writes.ts";
import { toolCandidate } from "./candidate.ts";
import { type Brief, inputFieldsRead, type Target } from "./target.ts";

/** What a hook that takes every tool most likely guards. */
const USUAL_WEIGHT: Partial<Record<ToolKind, number>> = { shell: 0.5, write: 0.4, edit: 0.2, read: 0.3 };
/** A string this long that holds a tool's name is prose. */
const PROSE_LENGTH = 80;

interface Samples {
  marker: Sample;
  controls: Sample[];
  canaries(): Sample[];
}

export function toolTarget(brief: Brief, tool: Tool): Target {
  const { reading } = brief;
  // After a call, what the file holds is what was written.
  const written = (sample: Sample) =>
    brief.rules.role === "after-tool" && sample.replaces
      ? { ...sample, content: `${sample.replaces.trimEnd()}\n` }
      : sample;
  const candidate = (sample: Sample) => toolCandidate(brief.rules.name, tool, written(sample), brief);
  const read = inputFieldsRead(reading).filter((field) => tool.fields?.includes(field) ?? false);
  const isRead = read.length > 0 && tool.kind in USUAL_WEIGHT;
  const isNamed = reading.literals.some(
    ({ text }) => text.length < PROSE_LENGTH && text.split(/\W+/).includes(tool.name),
  );
  const { marker, controls, canaries } = samplesFor(tool, brief);
  return {
    family: tool.name,
    kind: tool.kind,
    weight: (USUAL_WEIGHT[tool.kind] ?? 0) + Number(isRead) + Number(isNamed),
    candidate,
    marker,
    controls,
    canaries: () => canaries().map(candidate),
  };
}

function samplesFor(tool: Tool, brief: Brief): Samples {
  const { clues, marker } = brief;
  const around = (subject: string, ordinary: readonly string[], canaries: () => Sample[], content?: string) => ({
    marker: { subject, content },
    controls: ordinary.map((other) => ({ subject: other, content })),
    canaries,
  });
  switch (tool.kind) {
    case "shell":
      return around(`echo ${marker}`, CONTROLS.commands, () => commandSamples(clues));
    case "write":
    case "edit":
      return around(
        `src/${marker}.txt`,
        CONTROLS.paths,
        () => writeSamples(clues, brief, tool, mayReadContent(tool, brief.reading)),
        CONTROLS.content,
      );
    case "read":
      return around(`src/${marker}.txt`, CONTROLS.paths, () => pathSamples(clues, brief));
    case "find":
      return around(marker, ["TODO"], () => searchSamples(brief));
    case "fetch":
      return around(`${CONTROLS.urls[0]}${marker}`, CONTROLS.urls, () => urlSamples(clues));
    default:
      return around(`Look up ${marker}`, CONTROLS.texts, () => textSamples(clues, PROMPTS, CONTROLS.texts));
  }
}

function searchSamples(brief: Brief): Sample[] {
  const readsPath = inputFieldsRead(brief.reading).includes("path");
  const paths = pathSamples(brief.clues, brief).map((path) =>
    readsPath ? { ...path, extra: { path: path.subject } } : path,
  );
  return interleave(
    { items: paths, first: 0, step: 1 },
    { items: textSamples(brief.clues, [{ subject: "handleRequest" }], []), first: 0.5, step: 2 },
  );
}

export function mayReadContent(tool: Tool, reading: Reading): boolean {
  const input = tool.input({ subject: "path", content: "\0" });
  const contentFields = Object.keys(input).filter((field) => String(input[field]).includes("\0"));
  const read = inputFieldsRead(reading);
  return !reading.complete || read.length === 0 || contentFields.some((field) => read.includes(field));
}
