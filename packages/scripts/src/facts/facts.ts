import type { Moment, Test } from "./branch.ts";
import type { Site, Unit } from "./site.ts";
import type { Source } from "./source.ts";
import type { RecordAtom, TextAtom } from "./value.ts";

/** One place where a hook takes something in. Variables and arguments are feeds only if they are not supplied. */
export interface Feed extends Moment {
  kind: "stdin" | "variable" | "argument";
  /** A variable's name, or how the argument or the read is written. */
  name: string;
  site: Site;
  /** Why a read of stdin can't get the event, with the place of the cause. */
  empty?: { cause: "drained" | "heredoc" | "null" | "device"; site: Site };
  /** The script has a default for it. */
  excused?: boolean;
  /** The script has added fields of its own to what it read. */
  altered?: boolean;
  /** Where the command that starts the script ends, and so where an argument would go. */
  caller?: Site;
}

export interface FieldRead {
  feed: Feed;
  path: string[];
  site: Site;
}

export type LossCause =
  | "or"
  | "sequence"
  | "pipe"
  | "background"
  | "subshell"
  | "tested"
  | "declaration"
  | "trap"
  | "except"
  | "finally"
  | "dropped"
  | "uncalled"
  | "preempted"
  | "replaced";

/** What keeps a status from becoming the hook's own. */
export interface Loss {
  cause: LossCause;
  site: Site;
}

/** A status that some part of the hook can end with. */
export interface Exit extends Moment {
  /** Absent where only a run could tell. */
  code?: number;
  /** Where the code is written. */
  site: Site;
  /** The program whose status this is, where it isn't read. */
  program?: string[];
  /** That program is a test runner, a build or a linter. */
  check?: boolean;
  /** Nothing can catch it, as with Python's `os._exit`. */
  immediate?: boolean;
  /** It is a function's result, which may never be meant to end the hook. */
  returned?: boolean;
  /** It is an error that nothing is seen to catch. */
  thrown?: boolean;
  /** It is one of several codes, and where it was chosen isn't known. */
  unplaced?: boolean;
  /** It can be the status that the host sees. */
  reaches: boolean;
  loss?: Loss;
}

export interface Output extends Moment {
  stream: "stdout" | "stderr" | "captured" | "elsewhere";
  /** Each text that it can be. */
  texts: TextAtom[];
  site: Site;
  /** The program that writes it, where that isn't read. */
  program?: string[];
}

/** How a script's path went wrong, where the script that was meant can be found. */
export type PathFault = "unset" | "foreign" | "quotes" | "single-quotes" | "backslashes" | "folder" | "spelling";

/** An attempt to start a program or script. */
export interface Start extends Moment {
  /** The word that names it, after expansion. */
  word: string;
  site: Site;
  how: "path" | "direct" | "interpreted" | "sourced";
  /** The file that the word names. */
  file?: string;
  state: "ready" | "missing" | "folder" | "not-executable" | "unreadable";
  meant?: { file: string; cause: PathFault };
  /** A variable in the word that is not set. */
  unset?: string;
  /** A variable in the word that stands outside quotes, and whether its value holds a space. */
  unquoted?: { name: string; splits: boolean };
  /** The word is relative to the folder that the host picks. */
  relative: boolean;
  /** The command that it is a word of. */
  command?: Site;
  /** The script whose first line names this program. */
  shebangOf?: string;
  /** The statuses that it ends with. */
  exits: Exit[];
}

/** A program that was read. */
export interface Script extends Moment {
  unit: Unit;
  language: "shell" | "python" | "javascript";
  /** The program that runs it, as it was named. */
  interpreter: string;
  /** Where the interpreter is named. Absent where the host or the system picks it. */
  namedAt?: Site;
  /** `dispatched` is for a file that a run has seen a launcher load, whose exports are taken to be called with the event. */
  how: "command" | "direct" | "interpreted" | "inline" | "loaded" | "dispatched";
  /** The word that starts it. */
  startedAt?: Site;
  /** The statuses that it can end with, where it has a process of its own. */
  exits?: Exit[];
}

/** A string or a regex as it is written, wherever it is used. */
export interface Constant {
  text: string;
  kind: "string" | "regex";
  site: Site;
}

/** Something that happens at a place in the source. */
export type Occurrence<Details = unknown> = Moment & { site: Site } & Details;

/** All that following a hook's command shows. */
export class Facts {
  sources: Source[] = [];
  scripts: Script[] = [];
  starts: Start[] = [];
  feeds: Feed[] = [];
  fields: FieldRead[] = [];
  tests: Test[] = [];
  exits: Exit[] = [];
  outputs: Output[] = [];
  /** Searches of the event's objects for a key, as with Python's `in`. */
  keyTests: Test[] = [];
  /** Commands whose ordinary failure ends the script under `set -e`. `tested` says that the script goes on to read `$?`. */
  aborts: Occurrence<{ program: string; tested?: boolean }>[] = [];
  /** Reads of a status that can only be 0, as it is the status of `after`, which stands at `previous`. */
  constantStatuses: Occurrence<{ after: string; previous: Site }>[] = [];
  /** Reads of a variable after a pipeline has set it in a subshell. */
  lostWrites: Occurrence<{ name: string; pipeline: Site }>[] = [];
  /** Paths that are opened for writing, or tested for being a pipe. `aborts` says that a failure ends the script. */
  fileUses: Occurrence<{ path: string; how: "write" | "pipe-test"; aborts?: boolean }>[] = [];
  /** Names in Python or JavaScript that the script has not bound. `caught` says that a `try` surrounds the use. */
  unboundNames: Occurrence<{ name: string; caught: boolean }>[] = [];
  /** Calls of an async function whose result is used as if it had been awaited. */
  unawaited: Site[] = [];
  /** The errors that it throws under a handler. */
  throws: Array<Moment & { site: Site }> = [];
  /** A function that a started script defines, where that script neither calls it nor does anything else. */
  uncalled?: Site;
  /** Places past which reading stopped, with the reason. */
  limits: Occurrence<{ cause: string }>[] = [];
  /** Shell variables that hold a part of the event. */
  eventVariables: Set<string> = new Set();
  literals: Constant[] = [];
  records: RecordAtom[] = [];
  comments: Site[] = [];
  commands: string[][] = [];
  packages: Set<string> = new Set();
  watchedFiles: Set<string> = new Set();
  writtenFiles: Set<string> = new Set();
  variables: Set<string> = new Set();
  /** Shell variables that only a file which it sources, and which can't be read, may set. */
  sourcedVariables: Set<string> = new Set();
  /** Constructs that are not on the reader's lists of what it models. Any of them may change what the hook does. */
  unmodelled: Occurrence[] = [];
  /** It writes a file, or calls something that could. */
  acts = false;
  /** False where code that can end the hook, or print for it, was not read. */
  complete = true;
  /** It starts a program that is neither read nor familiar, whose status and output are all that can count. */
  runsUnknown = false;
  evaluates = false;
}
