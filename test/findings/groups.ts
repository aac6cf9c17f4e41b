import type { FindingCode } from "@canarygate/scanner";
import type { Example } from "./example.ts";
import { replies } from "./examples/replies.ts";
import { baseline, probing } from "./examples/runs.ts";
import { input, language, start, status } from "./examples/scripts.ts";
import { config, loading } from "./examples/settings.ts";
import { matching, options } from "./examples/wiring.ts";

export interface Group {
  title: string;
  /** Only running the hooks gives these codes. */
  needsRun: boolean;
  examples: Array<[FindingCode, Example]>;
}

function group(title: string, examples: Partial<Record<FindingCode, Example>>, needsRun = false): Group {
  return { title, needsRun, examples: Object.entries(examples) as Group["examples"] };
}

export const groups: Group[] = [
  group("Loading", loading),
  group("Matching", matching),
  group("Events and options", options),
  group("Starting", start),
  group("Language", language),
  group("Input", input),
  group("Exit status", status),
  group("Replies", replies),
  group("Config", config),
  group("Running", probing, true),
  group("Baseline", baseline, true),
];
