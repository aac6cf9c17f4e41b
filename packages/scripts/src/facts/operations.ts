import { once } from "@canarygate/files";
import type { Site } from "./site.ts";
import {
  atomsOf,
  HOLE,
  type InputAtom,
  soleText,
  type TextAtom,
  textsOf,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "./value.ts";

const MAX_JOINED = 32;
const MAX_ORIGINS = 6;
const MAX_TEXT_LENGTH = 200_000;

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
    atom.kind === "text" ? approximateText(atom) : atom.kind === "record" ? [atom, ...UNKNOWN] : atom,
  );
}

/** These always give the same atom for the same one, so that unions don't grow with every change. */
const approximateText = once((atom: TextAtom): TextAtom => (atom.approximate ? atom : { ...atom, approximate: true }));
const derivedInput = once(
  (atom: InputAtom): InputAtom => (atom.form === "derived" ? atom : { ...atom, form: "derived", quotedBy: undefined }),
);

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
        origins: (left.origins ?? []).concat(right.site ?? [], right.origins ?? []).slice(0, MAX_ORIGINS),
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
