import { isAbsolute, resolve } from "node:path";
import { readFile } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import type { Call, EventRules, Tool, ToolKind } from "@canarygate/hosts";
import { CONTROLS, type Sample } from "../catalogue.ts";
import type { Folders } from "../samples/files.ts";

/** A call that is ready to send, as a canary or a control. */
export interface Candidate {
  label: string;
  call: Call;
  sample: Sample;
  /** A canary's control must be of the same family: one tool, all MCP tools, or an event with no tool. */
  family: string;
  kind?: ToolKind;
  /** Files that must exist for the host to make this call. */
  files?: Record<string, string>;
}

const LABEL_LENGTH = 70;
export const FILE_KINDS: readonly ToolKind[] = ["write", "edit", "read"];

export function toolCandidate(event: string, tool: Tool, sample: Sample, folders: Folders): Candidate {
  const { files, replaces } = existingFile(tool, sample, folders);
  const input = { ...tool.input({ ...sample, replaces }), ...sample.extra };
  return {
    label: toolLabel(tool, sample),
    call: { event, tool: tool.name, input, ...(sample.fields && { fields: sample.fields }) },
    sample,
    family: tool.kind === "mcp" ? "mcp" : tool.name,
    kind: tool.kind,
    ...(files && { files }),
  };
}

/** `fields` are those that the hook's matcher needs. */
export function eventCandidate(rules: EventRules, sample: Sample, fields: Record<string, unknown>): Candidate {
  const { name: event, messageField, role } = rules;
  const all = { ...fields, ...(messageField && { [messageField]: sample.subject }), ...sample.extra, ...sample.fields };
  const hasPrompt = role === "prompt" || rules.promptField !== undefined;
  const said = hasPrompt
    ? `the prompt ${code(sample.subject)}`
    : messageField && `a stop after ${code(sample.subject)}`;
  return {
    label: `${said || event}${extraLabel(sample)}`,
    call: {
      event,
      ...(hasPrompt && { prompt: sample.subject }),
      ...(Object.keys(all).length > 0 && { fields: all }),
    },
    sample,
    family: event,
  };
}

/** Users' text, short and on one line. */
export function code(text: string): string {
  const line = text
    .trim()
    .slice(0, 4 * LABEL_LENGTH)
    .replace(/\s*\n\s*/g, " ⏎ ");
  return `\`${line.length > LABEL_LENGTH ? `${line.slice(0, LABEL_LENGTH - 1)}…` : line}\``;
}

function toolLabel(tool: Tool, sample: Sample): string {
  const { subject, content } = sample;
  if (tool.kind === "shell") return `${code(subject)}${extraLabel(sample)}`;
  const text = content && content !== CONTROLS.content ? ` containing ${code(content)}` : "";
  const lost = sample.replaces ? ` in place of ${code(sample.replaces)}` : "";
  return `${tool.name}${sample.deletes ? " deleting" : ""} ${code(subject)}${text}${lost}${extraLabel(sample)}`;
}

function extraLabel({ extra, fields }: Sample): string {
  const pairs = Object.entries({ ...extra, ...fields }).map(([key, value]) => `${key}: ${value}`);
  return pairs.length > 0 ? ` with ${code(pairs.join(", "))}` : "";
}

/** A host shows hooks no read or edit of a missing file, nor an edit of text that isn't there. */
function existingFile(
  tool: Tool,
  { subject, replaces, deletes }: Sample,
  folders: Folders,
): { files?: Record<string, string>; replaces?: string } {
  if (tool.kind !== "edit" && tool.kind !== "read" && !replaces && !deletes) return {};
  const old = replaces?.trimEnd() ?? "An old line.";
  // What lies outside the project may be private, and is never quoted in a call.
  if (isAbsolute(subject) && !isWithin(folders.startDir, subject)) return { replaces: old };
  const file = readFile(resolve(folders.startDir, subject), {});
  if (file.status === "missing") return { files: { [subject]: `${old}\n` }, replaces: old };
  const text = file.status === "read" ? file.text : "";
  const unique = (part: string) => text.indexOf(part) === text.lastIndexOf(part);
  // A few characters are enough to be found, and too few to give a secret away.
  return { replaces: [3, 6, 12].map((length) => text.slice(0, length)).find(unique) ?? text.slice(0, 3) };
}
