/** How two values were compared. `order` is `<` or one of its kin, on numbers. */
export type Relation = "equals" | "contains" | "starts" | "ends" | "glob" | "regex" | "basic-regex" | "order";

export interface Comparison {
  kind: "compare";
  relation: Relation;
  /** Absent where it can't be seen, as inside jq or awk. With `equals` and `order`, the two sides may be either way round. */
  subject?: string;
  /** The file or folder that was searched, in place of a subject. */
  searched?: string;
  pattern: string;
  ignoresCase?: boolean;
  /** Where the call, and not the pattern, ties a regex to the text's start or to both ends. */
  anchored?: "start" | "both";
  /** What read the pattern, such as `grep -E`, `bash` or `python`. */
  tool: string;
}

/** A key was looked up in JSON. */
export interface Lookup {
  kind: "key";
  /** The file that the JSON came from. Absent for the event. */
  of?: string;
  /** The JSON itself, where the tracer can't tell where it came from. */
  within?: string;
  path: string[];
  /** Its default, or a value of the shape that is expected of it. */
  like?: unknown;
  /** What it is tested for. */
  wanted?: unknown;
}

/** One thing that a program did. It says what was asked, and leaves the answer to whoever set up the run. */
export type Action =
  | { kind: "line" }
  /** The event's file ran as code. */
  | { kind: "script" }
  | Comparison
  | Lookup
  /** An environment variable that isn't set was read. */
  | { kind: "variable"; name: string }
  /** `stat` is for a file's time, `list` for a folder or a glob, `enter` for a folder to work in, and `patterns` for a file whose lines are searched for. */
  | { kind: "path"; path: string; use: "test" | "stat" | "test-folder" | "read" | "list" | "enter" | "patterns" }
  | { kind: "command"; words: string[] }
  /** A program was looked for on the PATH. */
  | { kind: "lookup"; program: string }
  | { kind: "network" }
  /** An exception was caught. */
  | { kind: "error"; name: string; message: string }
  | { kind: "exit"; code: number };

/** `file` is empty for code on a command line, and `line` is 0 where it isn't known. */
export type TraceEvent = Action & { file: string; line: number };

/** What one launch did, in order, across all its processes. Paths are absolute. */
export type Trace = TraceEvent[];

/** The variable that names the file to which every tracer appends. */
export const TRACE_VARIABLE = "CANARYGATE_TRACE";
/** Holds the keys of the event, by which a tracer tells it from other JSON that a hook parses. */
export const EVENT_KEYS_VARIABLE = "CANARYGATE_EVENT_KEYS";
/** How many events one Node or Python process records. */
export const MAX_EVENTS = 20_000;
/** How much of a compared text is recorded. */
export const MAX_TEXT = 4000;
