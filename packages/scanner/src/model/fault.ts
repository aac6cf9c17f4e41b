import type { Finding } from "@canarygate/findings";
import type { HostName } from "@canarygate/hosts";

/** The part of an event that a script expects to find somewhere else. */
export type PayloadPart =
  /** The whole payload, as JSON. */
  | "payload"
  /** The tool's input: an object in a field, or JSON in a variable or an argument, there with the tool's name as `tool`. */
  | "input"
  /** The tool's input as a string of JSON, wherever it goes. */
  | "input-text"
  | "tool"
  | "event"
  /** The command, path, URL, prompt or last message. */
  | "subject"
  /** The subject's path, relative to the project. */
  | "relative-path"
  /** The text that is written. */
  | "content"
  /** The whole patch, where a tool takes one. */
  | "patch"
  | "project";

/** Replaces a range of a file or, without `file`, of the hook's command. Offsets count UTF-16 units. */
export interface TextEdit {
  kind: "text";
  file?: string;
  start: number;
  end: number;
  text: string;
}

/** A change that can be saved to the user's files. */
export type Repair =
  | TextEdit
  | { kind: "executable"; file: string }
  /** Sets a value in the hook's settings file. */
  | { kind: "setting"; pointer: string; value: unknown }
  /** Renames the key at this pointer in the hook's settings file. */
  | { kind: "rename"; pointer: string; key: string };

/** A change that takes a suspected fault away for one experiment. */
export type Experiment =
  | TextEdit
  | { kind: "executable"; file: string }
  /** Makes a file that is missing. */
  | { kind: "file"; file: string; text: string }
  | { kind: "variable"; name: string; from: PayloadPart }
  /** Passes this part in place of one of the handler's `args`. */
  | { kind: "argument"; index: number; from: PayloadPart }
  /** Puts a part of the event, or a fixed value, at this path in the payload. */
  | { kind: "field"; path: string[]; from: PayloadPart | { value: unknown } }
  /** Sends this part alone on stdin. */
  | { kind: "stdin"; from: PayloadPart }
  /** Writes the transcript as this host does. */
  | { kind: "transcript"; host: HostName }
  /** Gives the hook pipes, on which `/dev/stdin` and its kin can be opened. */
  | { kind: "pipes" };

/**
 * What a run must show to prove a fault without an experiment.
 * - `refusal`: the hook refuses some call.
 * - `idleness`: it asks nothing and prints nothing, whatever it is sent.
 * - `blindness`: it looks at nothing in a call but the tool's name.
 * - `none`: the finding stands as reading gave it.
 */
export type Witness = "refusal" | "idleness" | "blindness" | "none";

/** A finding with the means to test it and to mend it. */
export interface Fault {
  /** A suspicion that has an `experiment` is for a run to settle. */
  finding: Finding;
  /** If the hook refuses only with these changes, the fault is proven. */
  experiment?: Experiment[];
  witness?: Witness;
  /** Present only where there is one right answer that leaves the hook's logic as it is. */
  repair?: Repair[];
}
