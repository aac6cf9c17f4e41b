import type { Branch, Condition, Moment } from "./branch.ts";
import type { Exit, Feed } from "./facts.ts";
import type { Site } from "./site.ts";

/** Stands in a text for a piece that only a run could tell. */
export const HOLE = "\ue000";

/** More possibilities than this for one value are dropped, and the value counts as partly unknown. */
const MAX_ATOMS = 10_000;

interface Written {
  site?: Site;
  /** Where it was chosen. */
  moment?: Moment;
  /** Is called when the variable that holds it is given another value. */
  onReplaced?(): void;
}

export interface TextAtom extends Written {
  kind: "text";
  text: string;
  /** It is a regex literal or a compiled regex. */
  regex?: boolean;
  ignoresCase?: boolean;
  /** Where the texts that it was put together from are written. */
  origins?: Site[];
  /** The keys that lead to it in a JSON or YAML file. */
  keys?: string[];
  /** A variable in it that is not set, and so added nothing. */
  unset?: string;
  /** The object that it is the JSON of. */
  record?: RecordAtom;
  /** It is an argument of a script that was given these words, which pick its mode. */
  mode?: string;
  /** It is used in lower case, whatever it is written in. */
  lowered?: boolean;
  /** It went through a change that wasn't worked out, so it still shows a pattern but is no longer the real text. */
  approximate?: boolean;
}

export interface ScalarAtom extends Written {
  kind: "scalar";
  value: number | boolean | null;
}

/** Something from outside: as JSON text, as the value itself, or changed in some way that keeps it empty if it was. */
export interface InputAtom {
  kind: "input";
  feed: Feed;
  path: string[];
  form: "json" | "value" | "derived";
  /** The jq command that printed it as JSON, in which a string has quotes. */
  quotedBy?: Site;
  /** The last change to its case made it lower. */
  lowered?: boolean;
}

export interface Field {
  value: Value;
  /** Where its value, and its key, are written. */
  site?: Site;
  keySite?: Site;
}

export interface RecordAtom extends Written {
  kind: "record";
  fields: Map<string, Field>;
  /** It may have other fields, or lack some of these. */
  open: boolean;
  /** The branch of a function in which it is written out. */
  madeIn?: Branch;
}

export type Atom =
  | TextAtom
  | ScalarAtom
  | InputAtom
  | RecordAtom
  | { kind: "list"; items: Value[] }
  /** The content of a pattern or config file. Any part of it stands for all the strings in that part. */
  | { kind: "data"; file: string; texts: TextAtom[]; missing?: boolean }
  /** Stands beside the result of an async function, which is called at `site`, until that is awaited. */
  | { kind: "promise"; site: Site }
  | { kind: "truth"; condition: Condition }
  | { kind: "function"; async?: boolean; call(args: Value[], named: Map<string, Value>, receiver?: Value): Value }
  /** A module or global that is not the project's own, by its dotted name. */
  | { kind: "library"; name: string }
  /** The exit status of a command. */
  | { kind: "status"; exits: Exit[] }
  | { kind: "unknown"; moment?: Moment };

/** Every possibility for one value. */
export type Value = readonly Atom[];

export const UNKNOWN: Value = [{ kind: "unknown" }];

export function atomsOf<Kind extends Atom["kind"]>(value: Value | undefined, kind: Kind): Array<Atom & { kind: Kind }> {
  return (value ?? []).filter((atom): atom is Atom & { kind: Kind } => atom.kind === kind);
}

export function textValue(text: string, site?: Site): Value {
  return [{ kind: "text", text, site }];
}

export const listOf = (...items: Value[]): Value => [{ kind: "list", items }];
export const libraryNamed = (name: string): Value => [{ kind: "library", name }];

export function union(values: ReadonlyArray<Value | undefined>): Value {
  if (values.length === 1) return values[0] ?? [];
  const atoms = new Set<Atom>();
  for (const value of values) for (const atom of value ?? []) atoms.add(atom);
  return atoms.size > MAX_ATOMS ? [...[...atoms].slice(0, MAX_ATOMS), ...UNKNOWN] : [...atoms];
}

export function textsOf(value: Value | undefined): TextAtom[] {
  return (value ?? []).flatMap((atom) => (atom.kind === "text" ? atom : atom.kind === "data" ? atom.texts : []));
}

/** The text of a value that can only be one, fully known. */
export function soleText(value: Value | undefined): string | undefined {
  const known = knownTexts(value);
  return known.length === value?.length && known.every(({ text }) => text === known[0]?.text)
    ? known[0]?.text
    : undefined;
}

/** The texts that a value can be, as far as they are known fully and exactly. */
export function knownTexts(value: Value | undefined): TextAtom[] {
  return atomsOf(value, "text").filter(({ text, approximate }) => !approximate && !text.includes(HOLE));
}
