import { type Condition, MAYBE, TRUE } from "./branch.ts";
import type { Exit } from "./facts.ts";
import type { Site } from "./site.ts";

/** What one command leaves behind. */
export interface Result {
  /** The failures that it can end with. */
  status: Exit[];
  /** When it succeeds. */
  truth: Condition;
  /** Nothing after it runs. */
  ends?: boolean;
  /** It succeeds whatever came before, which makes a `$?` after it useless. */
  alwaysZero?: { after: string; site: Site };
  /** A program in it that fails in the ordinary course of things, as grep does on finding nothing. */
  failsQuietly?: string;
  /** Its failure ends the script under `set -e`, before `$?` can be read. */
  aborts?: { program: string; site: Site };
}

export const SUCCESS: Result = { status: [], truth: TRUE };
export const UNSURE: Result = { status: [], truth: MAYBE };
