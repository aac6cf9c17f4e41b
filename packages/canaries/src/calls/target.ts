import type { EventRules, Hook, Host, ToolKind } from "@canarygate/hosts";
import { vocabulary } from "@canarygate/hosts";
import type { Reading } from "@canarygate/scanner";
import type { Sample } from "../catalogue.ts";
import type { Clue } from "../patterns/clues.ts";
import type { Folders } from "../samples/files.ts";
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
  /** The top of the repository, which may lie above the folder that the agent starts in. */
  projectRoot: string;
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
  const paths = reading.fields.map((field) => field.split("."));
  return [
    ...new Set(
      paths.flatMap(([top = "", key]) => (vocabulary.keys.input.includes(top) && key?.match(/^[\w-]+/)?.[0]) || []),
    ),
  ];
}
