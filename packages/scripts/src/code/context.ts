import { matchesWildcard } from "@canarygate/shell";
import type { Dialect } from "@canarygate/syntax";
import type { Branch } from "../facts/branch.ts";
import type { Exit } from "../facts/facts.ts";
import type { Process } from "../facts/process.ts";
import type { Reader } from "../facts/reader.ts";
import type { Site, Unit } from "../facts/site.ts";
import type { Atom, RecordAtom, Value } from "../facts/value.ts";
import type { Variables } from "../facts/variables.ts";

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
  /** Statuses that were set in `process.exitCode`, and take effect only if the program runs to its end. */
  deferred: Exit[];
  /** How many `try` blocks are open. */
  trying: number;
  /** Names may come from places that aren't followed. */
  dynamic: boolean;
}

export interface Code {
  reader: Reader;
  process: Process;
  runtime: Runtime;
  unit: Unit;
  dialect: Dialect;
  /** It is the script that was started, and no module that this loads. */
  isEntry: boolean;
  exports: RecordAtom;
  scope: Variables;
  /** The scope of the running function or module, around any blocks. */
  functionScope: Variables;
  /** Names that Python's `global` gives to an outer scope. */
  outerNames: Set<string>;
  /** Collects what the running function returns. Absent at the top level. */
  returns?: Value[];
}

/** A call, with its arguments worked out. */
export interface Call {
  code: Code;
  /** The method's name, or the function's dotted name in its library. */
  name: string;
  args: Value[];
  named: Map<string, Value>;
  site: Site;
  /** Where each of `args` is written. */
  argumentSites: Site[];
}

/** What a call does. It gets a method's receiver, or a function's first argument. */
export type Follow = (subject: Value, call: Call) => Value;

/** Looks a name up in rows that each list their names, with spaces between them and `*` for any text. */
export function table(rows: Record<string, Follow>): (name: string) => Follow | undefined {
  const entries = Object.entries(rows).flatMap(([names, follow]) =>
    names.split(" ").map((name) => [name, follow] as const),
  );
  const exact = new Map(entries);
  const wild = entries.filter(([name]) => name.includes("*"));
  return (name) => exact.get(name) ?? wild.find(([pattern]) => matchesWildcard(pattern, name))?.[1];
}
