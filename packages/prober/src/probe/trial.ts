import { relative, resolve } from "node:path";
import type { Hook } from "@canarygate/hosts";
import type { FileChange } from "@canarygate/sandbox";
import type { Experiment, Fault, PayloadPart, Reading, TextEdit } from "@canarygate/scanner";
import { type Candidate, FILE_KINDS } from "../canaries/candidate.ts";
import type { Start } from "../launch/launch-hook.ts";
import { applyEdits } from "../text-edits.ts";

const trialsOf = (faults: readonly Fault[]): Experiment[] => faults.flatMap(({ experiment = [] }) => experiment);
const editsIn = (faults: readonly Fault[], file?: string): TextEdit[] =>
  trialsOf(faults).filter((trial): trial is TextEdit => trial.kind === "text" && trial.file === file);

/** The hook's files as they are with these faults taken away. */
export function trialFiles(faults: readonly Fault[], reading: Reading): FileChange[] {
  const edited = reading.sources.flatMap(({ file, text }) => {
    const edits = file ? editsIn(faults, file) : [];
    return file && edits.length > 0 ? [{ path: file, text: applyEdits(text, edits) }] : [];
  });
  const executable = trialsOf(faults).flatMap((trial) =>
    trial.kind === "executable" ? [{ path: trial.file, executable: true }] : [],
  );
  const made = trialsOf(faults).flatMap((each) => (each.kind === "file" ? [{ path: each.file, text: each.text }] : []));
  return [...edited, ...executable, ...made];
}

export function trialHook(faults: readonly Fault[], hook: Hook): Hook {
  return { ...hook, command: applyEdits(hook.command, editsIn(faults)) };
}

/** Gives the hook what it looks for in the wrong place. `project` is the workspace's path. */
export function trialStart(faults: readonly Fault[], start: Start, candidate: Candidate, project: string): Start {
  const { call, sample, kind } = candidate;
  const subject = kind && FILE_KINDS.includes(kind) ? resolve(project, sample.subject) : sample.subject;
  const parts: Record<PayloadPart, unknown> = {
    payload: start.payload,
    input: (start.payload as { tool_input?: unknown }).tool_input ?? {},
    tool: call.tool ?? "",
    event: call.event,
    subject,
    "relative-path": relative(project, subject),
    content: sample.content ?? "",
    project,
  };
  const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

  return trialsOf(faults).reduce(({ launch, payload }, trial) => {
    switch (trial.kind) {
      case "variable":
        return { payload, launch: { ...launch, env: { ...launch.env, [trial.name]: asText(parts[trial.from]) } } };
      case "field":
        return {
          launch,
          payload: withField(
            payload,
            trial.path,
            typeof trial.from === "string" ? parts[trial.from] : trial.from.value,
          ),
        };
      case "stdin":
        return { launch, payload: asText(parts[trial.from]) };
      case "pipes":
        return { payload, launch: { ...launch, streams: "pipes" } };
      default:
        return { launch, payload };
    }
  }, start);
}

function withField(target: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = typeof target === "object" && target !== null ? (target as Record<string, unknown>) : {};
  return { ...fields, [key]: withField(fields[key], rest, value) };
}
