import type { Effect, Severity } from "@canarygate/findings";
import type { Host } from "@canarygate/hosts";

export interface WordingContext {
  /** Absent for findings about canarygate's own files. */
  host?: Host;
  event?: string;
}

export interface CatalogueEntry<Args> {
  /** A few words, the same for every finding of this code. */
  title: string;
  /** What the host does and why it matters. It is the rule's help in the docs and in SARIF. */
  help: string;
  /** Its severity where it is more than a suspicion. */
  severity: Severity;
  effect: Effect;
  message(args: Args, context: WordingContext): string;
  fix(args: Args, context: WordingContext): string;
}

export type Catalogue<Arguments> = { [Code in keyof Arguments]: CatalogueEntry<Arguments[Code]> };
