import type { Branch } from "../trace/branch.ts";
import type { Process } from "../trace/process.ts";
import type { Site, Unit } from "../trace/site.ts";
import type { Tracer } from "../trace/tracer.ts";
import type { Atom, RecordAtom, Value } from "../trace/value.ts";
import type { Variables } from "../trace/variables.ts";
import type { Dialect } from "./syntax/token.ts";

export type FunctionAtom = Atom & { kind: "function" };

/** What the modules of one running program share. */
export interface Runtime {
  /** Each loaded file's exports. */
  modules: Map<string, RecordAtom>;
  /** Where Python looks for modules. */
  searchPath: string[];
  /** Methods by name, for calls on objects whose class isn't known. */
  methods: Map<string, FunctionAtom[]>;
  /** Functions that were named or registered, but not yet called. */
  pending: Set<FunctionAtom>;
  called: Set<FunctionAtom>;
  /** The branch in which the program was last seen to end. */
  endedIn?: Branch;
  /** The exit that ends the started script before the event comes. */
  endedAtTop?: Site;
  /** How many `try` blocks are open. */
  trying: number;
  /** Names may come from places that aren't followed. */
  dynamic: boolean;
}

export interface Code {
  tracer: Tracer;
  process: Process;
  runtime: Runtime;
  unit: Unit;
  dialect: Dialect;
  /** It is the script that was started, and no module that this loads. */
  isEntry: boolean;
  exports: RecordAtom;
  scope: Variables;
  /** Names that Python's `global` gives to an outer scope. */
  outerNames: Set<string>;
  /** Collects what the running function returns. Absent at the top level. */
  returns?: Value[];
}

/** A call, with its arguments worked out. */
export interface Call {
  code: Code;
  args: Value[];
  named: Map<string, Value>;
  site: Site;
  /** Where each of `args` is written. */
  argumentSites: Site[];
}
