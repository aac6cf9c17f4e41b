import type { Position } from "@canarygate/hosts";
import type { Source } from "@canarygate/scripts";
import type { Install } from "@canarygate/toolchain";

import type { Route } from "./route.ts";

export interface Literal {
  /** The value, with the source's quoting and escapes resolved and known variables filled in. */
  text: string;
  /** `regex` covers JavaScript, Python, PCRE and POSIX extended syntax; `basic-regex` is plain grep's and sed's. */
  kind: "string" | "glob" | "regex" | "basic-regex";
  /** It is compared with something, printed, or neither as far as can be told. */
  use: "test" | "message" | "unknown";
  position: Position;
  /** What applies a tested pattern: `shell`, `grep`, `grep -E`, `grep -F`, `grep -P`, `sed`, `awk`, `jq`, `python` or `javascript`. */
  tool?: string;
  /** Where it is written, with its quotes, if that is known exactly. Without `file`, the offsets are in the hook's command. */
  range?: { file?: string; start: number; end: number };
  /** A tested string must equal the whole of what it is compared with, and not merely occur in it. */
  whole?: boolean;
  ignoresCase?: boolean;
  /** The script changes or completes it in a way that reading didn't work out, so the tested text may differ. */
  approximate?: boolean;
  /** What its author meant, where the tool takes it for something else. A finding says why. */
  meant?: Pick<Literal, "text" | "kind">;
}

export interface Lines {
  file: string;
  first: number;
  last: number;
}

export interface RefusalSite {
  /** `exit-failure` is any other non-zero exit, and `message` is words such as "Blocked". */
  kind: "exit-2" | "exit-failure" | "json" | "message";
  position: Position;
  /** It gets to the host, and the host honours it. */
  works?: boolean;
  /** For a failure that is meant as a refusal: a piece of its message, by which a run can be told from a crash. */
  words?: string;
}

/**
 * - `gate`: it has code for a refusal, even one that the host would ignore.
 * - `claims`: it says that it refuses, but has no such code.
 * - `feedback`: it objects after the fact, and doesn't claim to prevent anything.
 * - `observer`: it only logs, formats, approves or adds context.
 * - `empty`: it does nothing at all.
 * - `opaque`: what decides can't be read: a binary, a missing file, a model, a server.
 */
export type Intent = "gate" | "claims" | "feedback" | "observer" | "empty" | "opaque";

/** What reading a hook's command and scripts shows. Paths are absolute. */
export interface Reading {
  intent: Intent;
  sources: Source[];
  /** False where some code that it runs could not be read, so that nothing follows from an absence. */
  complete: boolean;
  /** Every construct in it is one that the reader models. If not, whatever rests on its flow is only suspected. */
  modelled: boolean;
  /** Its opening comment or its entry in the settings says that it only warns. */
  advisory: boolean;
  /** Its refusals, and every other exit with a failure that is not in an error handler, whatever the words beside it. */
  refusals: RefusalSite[];
  route: Route<Position>;
  /** Some places that it gets to only once it has passed all its refusals. */
  pastRefusals: Position[];
  /** No test stands between its start and one of its refusals. */
  alwaysRefuses: boolean;
  /** Where it may end with a status that its own code works out, and that reading couldn't. */
  computedExits: Position[];
  /** One of its refusals is decided by something other than the event, such as the time or a program's answer. */
  judgesState: boolean;
  /** Where its code may refuse, though reading found no way from there to the host. */
  hiddenRefusals: Lines[];
  /** In source order, with each tested one listed at each place where it is written. Those of embedded programs, sourced files and pattern files are included. */
  literals: Literal[];
  /** Each external command that it may run, as far as its words are known. */
  commands: string[][];
  /** The programs among them that this machine lacks. */
  missingPrograms: string[];
  /** The scripts that it may start, and that don't exist. */
  missingScripts: string[];
  /** For each script that it starts, and whose statuses reading found: whether it can fail, and if only through a utility. */
  failures: Record<string, "chosen" | "utility" | "none">;
  /** Where it lacks or imports something: what is installed, built or downloaded when a session starts. */
  installers: Install[];
  /** Third-party packages that it imports. */
  packages: string[];
  /** Files whose presence or content it looks at, whether or not they exist now. Its lists of patterns are not among them. */
  watchedFiles: string[];
  /** Files that it writes, where their paths are known. */
  writtenFiles?: string[];
  /** Environment variables that it reads and never sets. */
  variables: string[];
  /** Shell variables that only a file which it sources, and which can't be read, may set. */
  sourcedVariables?: string[];
  /** Payload fields that it reads, as dotted paths. */
  fields: string[];
  /** It may run text as code: `eval`, `sh -c "$x"`, `shell=True` and their kin. True if it can't all be read. */
  evaluates: boolean;
}
