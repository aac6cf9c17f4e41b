import type { Exit, Feed, Loss } from "./facts.ts";
import type { Site } from "./site.ts";
import type { Atom, Value } from "./value.ts";
import type { Variables } from "./variables.ts";

export type Stream =
  /** The host's event, with the reads that it has had. */
  | { kind: "event"; reads: Feed[]; device?: Site }
  /** Takes the place of the event: a heredoc that holds the program, or /dev/null. */
  | { kind: "empty"; cause: "heredoc" | "null"; site: Site }
  /** `document` is the heredoc or here-string that it comes from. */
  | { kind: "value"; value: Value; document?: Site };

/** An array collects the output for a pipe or a substitution. */
export type Sink = "stdout" | "stderr" | "elsewhere" | Atom[];

/** What a program inherits from whatever starts it. */
export interface Process {
  stdin: Stream;
  stdout: Sink;
  stderr: Sink;
  /** Shared with the shell that may `cd`. `path` is absent once only a run could tell. */
  folder: { path: string | undefined; chosen: boolean };
  /** What the shells above it have set. */
  variables: Variables;
  args: Value[];
  /** The shell that would run a script which names no interpreter. */
  shell: string;
  /** The command that starts it. */
  caller?: Site;
  /** Collects the statuses that it can end with. */
  exits: Exit[];
}

/** Takes statuses away from those that a process can end with. */
export function override(process: Process, exits: readonly Exit[], loss: Loss): void {
  for (const exit of exits) exit.loss ??= loss;
  const lost = new Set(exits);
  if (lost.size > 0) process.exits.splice(0, Infinity, ...process.exits.filter((exit) => !lost.has(exit)));
}

const DEVICE = /^\/(?:dev\/std(in|out|err)|(?:dev|proc\/self)\/fd\/([012]))$/;

/** The standard stream that a path opens, if any. */
export function deviceStream(path: string): "stdin" | "stdout" | "stderr" | undefined {
  const [, name, number] = DEVICE.exec(path) ?? [];
  if (name === "in" || number === "0") return "stdin";
  if (name === "out" || number === "1") return "stdout";
  return name || number ? "stderr" : undefined;
}
