import type { EventRules, Hook, Host, ToolKind } from "@canarygate/hosts";
import type { Reading } from "@canarygate/scanner";
import type { Sample } from "../canaries/catalogue.ts";
import type { Clue } from "../canaries/clues.ts";
import type { Folders } from "../canaries/files.ts";
import type { Candidate } from "./candidate.ts";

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
  /** The matcher with its slips mended, where it takes nothing as written. */
  meantMatcher?: string;
}

export function inputFieldsRead(reading: Reading): string[] {
  return [...new Set(reading.fields.flatMap((field) => field.match(/^tool_input\.([\w-]+)/)?.[1] ?? []))];
}
