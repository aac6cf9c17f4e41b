import type { Condition, Moment } from "./branch.ts";
import type { Exit, Feed } from "./facts.ts";
import type { Site } from "./site.ts";

/** Stands in a text for a piece that only a run could tell. */
export const HOLE = "\ue000";

/** More possibilities than this for one value are dropped, and the value counts as partly unknown. */
const MAX_ATOMS = 10_000;
const MAX_JOINED = 32;
const MAX_ORIGINS = 6;
const MAX_TEXT_LENGTH = 200_000;

export interface TextAtom {
  kind: "text";
  text: string;
  site?: Site;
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
  /** It is the only argument of its script, which makes it the name of a mode. */
  mode?: boolean;
  /** It is used in lower case, whatever it is written in. */
  lowered?: boolean;
  /** It went through a change that wasn't worked out, so it still shows a pattern but is no longer the real text. */
  approximate?: boolean;
  /** Where it was chosen. */
  moment?: Moment;
}

export interface ScalarAtom {
  kind: "scalar";
  value: number | boolean | null;
  site?: Site;
  moment?: Moment;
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

export interface RecordAtom {
  kind: "record";
  fields: Map<string, Field>;
  site?: Site;
  /** It may have other fields, or lack some of these. */
  open: boolean;
  /** Where it was chosen. */
  moment?: Moment;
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
  | { kind: "unknown" };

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
  const [first] = value ?? [];
  const isSole = first?.kind === "text" && value?.every((atom) => atom.kind === "text" && atom.text === first.text);
  return isSole && !first.text.includes(HOLE) ? first.text : undefined;
}

/** The texts that a value can be, as far as they are fully known. */
export function knownTexts(value: Value | undefined): TextAtom[] {
  return atomsOf(value, "text").filter(({ text }) => !text.includes(HOLE));
}

/** What iterating over a value gives. */
export function elementsOf(value: Value): Value {
  return union(
    value.map((atom): Value => {
      if (atom.kind === "list") return union(atom.items);
      if (atom.kind === "record") return [...atom.fields].flatMap(([key, { keySite }]) => textValue(key, keySite));
      return atom.kind === "input" ? derived([atom]) : atom.kind === "text" || atom.kind === "data" ? [atom] : UNKNOWN;
    }),
  );
}

/** The value after a change such as trimming or lower-casing, which leaves a pattern as good as it was. */
export function derived(value: Value): Value {
  return value.map((atom) => (atom.kind === "input" ? derivedInput(atom) : atom));
}

/** The value after a change that isn't worked out, such as a substitution. */
export function approximated(value: Value): Value {
  return derived(value).flatMap((atom) =>
    atom.kind === "text" ? { ...atom, approximate: true } : atom.kind === "record" ? [atom, ...UNKNOWN] : atom,
  );
}

const derivations = new WeakMap<InputAtom, InputAtom>();

/** Always the same atom for the same input, so that unions don't grow with every change. */
function derivedInput(atom: InputAtom): InputAtom {
  if (atom.form === "derived") return atom;
  const known = derivations.get(atom) ?? { ...atom, form: "derived", quotedBy: undefined };
  derivations.set(atom, known);
  return known;
}

export function recased(value: Value, to: "lower" | "upper"): Value {
  return approximated(value).map((atom) =>
    atom.kind === "input" || atom.kind === "text" ? { ...atom, lowered: to === "lower" } : atom,
  );
}

/** The result of something unknown that was given these values. */
export function influencedBy(values: readonly Value[]): Value {
  return [...derived(atomsOf(union(values), "input")), ...UNKNOWN];
}

export function mapTexts(value: Value, change: (text: string) => string): Value {
  return derived(value).map((atom) => (atom.kind === "text" ? { ...atom, text: change(atom.text) } : atom));
}

export function piecesOf(atom: TextAtom, separator: string | RegExp): Value {
  return atom.text.split(separator).flatMap((text) => (text ? { ...atom, text } : []));
}

/** Joins pieces into every text that they can make. A lone piece stays what it is. */
export function concatenate(pieces: readonly Value[], site?: Site): Value {
  const filled = pieces.filter((piece) => soleText(piece) !== "" || atomsOf(piece, "text")[0]?.unset);
  if (filled.length === 1 && filled[0]) return filled[0];
  let joined: TextAtom[] = [{ kind: "text", text: "", site }];
  for (const piece of filled) {
    const options = spellings(piece);
    // Every pattern in a list still gets its turn, but two long lists don't multiply.
    const multiplies = joined.length > 1 && options.length > 1 && joined.length * options.length > MAX_JOINED;
    const fitting = multiplies ? [{ text: HOLE }] : options;
    joined = joined.flatMap((left) =>
      fitting.map((right: Partial<TextAtom> & { text: string }) => ({
        ...left,
        text: left.text.length > MAX_TEXT_LENGTH ? left.text : left.text + right.text,
        unset: left.unset ?? right.unset,
        origins: [left.origins ?? [], right.site ?? [], right.origins ?? []].flat().slice(0, MAX_ORIGINS),
        approximate: left.approximate ?? right.approximate,
      })),
    );
  }
  const whole = union(filled);
  return [
    ...joined,
    ...derived(atomsOf(whole, "input").filter(({ feed }) => feed.kind === "stdin")),
    ...atomsOf(whole, "data").filter(({ missing }) => missing),
  ];
}

/** Joins pieces with a separator between each two. */
export function spaced(pieces: readonly Value[], site?: Site, separator = " "): Value {
  const separated = pieces.flatMap((piece, index) => (index > 0 ? [textValue(separator), piece] : [piece]));
  return concatenate(separated, site);
}

function spellings(value: Value): Array<{ text: string; unset?: string }> {
  const found = new Map<string, { text: string; unset?: string }>();
  for (const atom of value.length > 0 ? value : UNKNOWN) {
    if (atom.kind === "text" || atom.kind === "data") for (const text of textsOf([atom])) found.set(text.text, text);
    else if (atom.kind === "scalar" && atom.value !== null) found.set(`${atom.value}`, { text: `${atom.value}` });
    else if (atom.kind === "input" && atom.feed.kind === "variable") found.set("", { text: "", unset: atom.feed.name });
    else found.set(HOLE, { text: HOLE });
  }
  return [...found.values()];
}
