import type { FileWrite, Invocation, Mask, RunCommand, ShellOptions, Text } from "../model.ts";
import { joinTexts } from "../syntax/expand.ts";
import type { Scope } from "./scope.ts";

const MAX_STEPS = 50_000;
const MAX_CHARACTERS = 256 * 1024 * 1024;

type Redirected = Pick<RunCommand, "stdout" | "stderr">;

export interface TracedCommand extends Invocation, Redirected {
  pipedInto: number[];
  /** The constructs around it that could hide its status. */
  hazards: readonly Mask[];
}

/** What has been found so far in one command line. */
export interface Trace {
  options: ShellOptions;
  commands: TracedCommand[];
  writes: FileWrite[];
  /** The variables that a status may depend on. */
  statusVariables: Set<string>;
  complete: boolean;
  limited?: true;
  /** Something that we don't follow, such as a trap, may change the status. */
  statusHidden: boolean;
  steps: number;
  characters: number;
}

/** The pieces written to a stream, with undefined for each that can't be predicted. */
export type Stream = (Text | undefined)[];

export interface Context {
  trace: Trace;
  scope: Scope;
  stdin: Text | undefined;
  stdout: Stream;
  redirected?: Redirected;
  wrappers: readonly string[];
  hazards: readonly Mask[];
  /** How many functions and inner shells deep we are. */
  depth: number;
}

/** Loops and functions can multiply a short text into any amount of work, so all of it is counted. */
export function charge(trace: Trace, characters = 0): void {
  trace.characters += characters;
  if (++trace.steps > MAX_STEPS || trace.characters > MAX_CHARACTERS) throw new RangeError("too much to follow");
}

export function hitLimit(trace: Trace): void {
  trace.complete = false;
  trace.limited = true;
}

export function withHazard(context: Context, hazard: Mask): Context {
  return context.hazards.includes(hazard) ? context : { ...context, hazards: [...context.hazards, hazard] };
}

export function streamText(stream: Stream): Text | undefined {
  const known = stream.filter((piece) => piece !== undefined);
  if (known.length === stream.length) return joinTexts(known);
  const { text } = joinTexts(known);
  return text === "" ? undefined : { text, exact: false };
}
