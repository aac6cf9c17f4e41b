import { derived } from "./operations.ts";
import { type Atom, HOLE, type TextAtom, UNKNOWN, type Value } from "./value.ts";

const MAX_VARIANTS = 24;
const MAX_DEPTH = 4;

/** The JSON texts that a value can be written as. A value that isn't known becomes a string with a hole. */
export function serialise(value: Value): Value {
  return value.flatMap((atom): Value => {
    if (atom.kind === "input") return atom.form === "value" ? [{ ...atom, form: "json" }] : derived([atom]);
    if (atom.kind === "scalar") return [];
    if (atom.kind !== "record") return atom.kind === "text" ? [{ ...atom, text: JSON.stringify(atom.text) }] : UNKNOWN;
    if (atom.fields.has("toJSON")) return UNKNOWN;
    return variants(atom, 0).map(
      (json): TextAtom => ({ kind: "text", text: JSON.stringify(json), site: atom.site, record: atom }),
    );
  });
}

function variants(atom: Atom, depth: number): unknown[] {
  if (atom.kind === "text") return atom.approximate ? [atom.text, HOLE] : [atom.text];
  // JavaScript leaves out a field that is undefined, which reading can't tell from null.
  if (atom.kind === "scalar") return atom.value === null ? [null, undefined] : [atom.value];
  if (atom.kind !== "record" || depth > MAX_DEPTH) return [HOLE];
  let objects: object[] = [{}];
  for (const [key, { value }] of atom.fields) {
    const options = [...new Set((value.length > 0 ? value : UNKNOWN).flatMap((inner) => variants(inner, depth + 1)))];
    // Free text has many spellings and decides nothing, so one stands for all.
    const isProse = /reason|message|context/i.test(key);
    const kept = isProse ? [options.find((option) => typeof option === "string" && option) ?? HOLE] : options;
    objects = objects.flatMap((object) => kept.map((option) => ({ ...object, [key]: option }))).slice(0, MAX_VARIANTS);
  }
  return objects;
}
