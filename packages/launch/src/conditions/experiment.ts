import { relative, resolve } from "node:path";
import { type Candidate, FILE_KINDS } from "@canarygate/canaries";
import { readText, withValue } from "@canarygate/files";
import type { Hook } from "@canarygate/hosts";
import { hostNamed } from "@canarygate/hosts";
import type { FileChange } from "@canarygate/sandbox";
import type { Experiment, Fault, PayloadPart, Reading, ScannedHook, TextEdit } from "@canarygate/scanner";
import type { Start } from "../launch-hook.ts";
import { applyEdits } from "./text-edits.ts";

const experimentsOf = (faults: readonly Fault[]): Experiment[] => faults.flatMap(({ experiment = [] }) => experiment);
const editsIn = (faults: readonly Fault[], file?: string): TextEdit[] =>
  experimentsOf(faults).filter((change): change is TextEdit => change.kind === "text" && change.file === file);

/** The faults that reading found, and that an experiment can take away. */
export function suspectsOf({ faults }: ScannedHook): Fault[] {
  return faults.filter(({ experiment = [] }) => experiment.length > 0);
}

/** The hook's sources as they are with these faults taken away. */
export function sourcesWithout(faults: readonly Fault[], { sources }: Reading): Reading["sources"] {
  return sources.map((source) => {
    const text = applyEdits(source.text, editsIn(faults, source.file));
    return text === source.text ? source : { ...source, text };
  });
}

export function experimentFiles(faults: readonly Fault[], reading: Reading): FileChange[] {
  const files = new Set(experimentsOf(faults).flatMap((change) => (change.kind === "text" && change.file) || []));
  const edited = [...files].map((path) => {
    const text = reading.sources.find(({ file }) => file === path)?.text ?? readText(path) ?? "";
    return { path, text: applyEdits(text, editsIn(faults, path)) };
  });
  const executable = experimentsOf(faults).flatMap((change) =>
    change.kind === "executable" ? [{ path: change.file, executable: true }] : [],
  );
  const made = experimentsOf(faults).flatMap((change) =>
    change.kind === "file" ? { path: change.file, text: change.text } : [],
  );
  return [...edited, ...executable, ...made];
}

export function experimentHook(faults: readonly Fault[], hook: Hook): Hook {
  return { ...hook, command: applyEdits(hook.command, editsIn(faults)) };
}

/** Gives the hook what it looks for in the wrong place. `project` is the workspace's path. */
export function experimentStart(
  faults: readonly Fault[],
  hook: Hook,
  start: Start,
  candidate: Candidate,
  project: string,
): Start {
  if (faults.length === 0) return start;
  const { call, sample, kind } = candidate;
  const subject = kind && FILE_KINDS.includes(kind) ? resolve(project, sample.subject) : sample.subject;
  const keys = hostNamed(hook.host).keys(hook.event);
  const sent = Object(start.payload);
  const input = sent[keys.input] ?? {};
  const parts: Record<Exclude<PayloadPart, "payload">, unknown> = {
    input,
    "input-text": JSON.stringify(input),
    tool: sent[keys.tool] ?? "",
    event: call.event,
    subject,
    "relative-path": relative(project, subject),
    content: sample.content ?? "",
    patch: Object.values(input)[0],
    project,
  };
  const changes = experimentsOf(faults);
  const payload = changes.reduce((value, change) => {
    if (change.kind !== "field") return value;
    const { path, from } = change;
    return withValue(value, path, typeof from !== "string" ? from.value : from === "payload" ? value : parts[from]);
  }, start.payload);
  const asText = (part: PayloadPart) => {
    const value = part === "payload" ? payload : part === "input" ? { tool: parts.tool, ...input } : parts[part];
    return typeof value === "string" ? value : JSON.stringify(value);
  };

  return changes.reduce<Start>(
    ({ launch, payload }, change) => {
      switch (change.kind) {
        case "variable":
          return { payload, launch: { ...launch, env: { ...launch.env, [change.name]: asText(change.from) } } };
        case "argument":
          return { payload, launch: { ...launch, args: launch.args.with(change.index, asText(change.from)) } };
        case "stdin":
          return { launch, payload: asText(change.from) };
        case "pipes":
          return { payload, launch: { ...launch, streams: "pipes" } };
        default:
          return { launch, payload };
      }
    },
    { ...start, payload },
  );
}
