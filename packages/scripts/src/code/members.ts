import { basename, dirname } from "node:path";
import { underKey } from "../facts/data.ts";
import { approximated, elementsOf, mapTexts } from "../facts/operations.ts";
import type { Site } from "../facts/site.ts";
import {
  type Atom,
  atomsOf,
  type Field,
  libraryNamed,
  soleText,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";
import type { Call, Code } from "./context.ts";

const ENVIRONMENTS = new Set(["os.environ", "process.env", "Bun.env"]);
const FIRST_ARGUMENT: Record<string, number> = {
  "sys.argv": 1,
  "process.argv": 2,
  "Bun.argv": 2,
  "Deno.args": 0,
  arguments: 0,
};
const ENVIRONMENT_METHODS = /^(get|copy|items|keys|values|setdefault|pop|update)$/;

export function memberOf(code: Code, object: Value, key: string, site: Site): Value {
  const value = union(object.map((atom) => memberOfAtom(code, atom, key, site)));
  return value.length > 0 ? value : UNKNOWN;
}

function memberOfAtom(code: Code, atom: Atom, key: string, site: Site): Value {
  switch (atom.kind) {
    case "input":
      return key === "length" ? UNKNOWN : [code.reader.field(atom, key, site)];
    case "record":
      return atom.fields.get(key)?.value ?? (atom.open ? UNKNOWN : []);
    case "library":
      return memberOfLibrary(code, atom.name, key, site);
    case "data":
      return [underKey(atom, key)];
    case "promise":
      code.reader.facts.unawaited.push(atom.site);
      return [];
    case "text":
      if (key === "parent") return mapTexts([atom], dirname);
      if (key === "name") return mapTexts([atom], (path) => basename(path));
      if (key === "parents") return [{ kind: "list", items: ancestors(atom.text).map((path) => textValue(path)) }];
      return /^(value|pathname|source|pattern)$/.test(key) ? [atom] : atom.text ? UNKNOWN : [];
    case "scalar":
      return key === "value" ? [atom] : [];
    case "list":
      return key === "length" ? countOf(atom.items) : UNKNOWN;
    case "function":
      return [];
    default:
      return UNKNOWN;
  }
}

/** A count isn't worked out, but it depends on where each item was added. */
function countOf(items: readonly Value[]): Value {
  const moments = new Set(items.flat().map((atom) => ("moment" in atom ? atom.moment : undefined)));
  return [...UNKNOWN, ...[...moments].flatMap((moment): Value => (moment ? [{ kind: "unknown", moment }] : []))];
}

function ancestors(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...ancestors(dirname(path))];
}

function memberOfLibrary(code: Code, library: string, key: string, site: Site): Value {
  const { file } = code.unit;
  if (ENVIRONMENTS.has(library) && !ENVIRONMENT_METHODS.test(key)) return readEnvironment(code, key, site);
  const name = `${library}.${key}`.replace(/^(globalThis|global|builtins)\.|\.(promises|buffer|posix|default)$/, "");
  if (/^import\.meta\.(url|filename|path)$/.test(name)) return file ? textValue(file) : UNKNOWN;
  if (/^import\.meta\.dir(name)?$/.test(name)) return file ? textValue(dirname(file)) : UNKNOWN;
  if (name === "import.meta.main") return [{ kind: "scalar", value: code.isEntry }];
  return libraryNamed(name);
}

export function readEnvironment({ reader, process, runtime }: Code, name: string, site: Site): Value {
  const inherited = process.variables.get(name, reader.branch);
  // A package such as dotenv may have set it.
  if (!inherited && runtime.dynamic && !Object.hasOwn(reader.around.env, name)) return UNKNOWN;
  return inherited ?? reader.environment(name, site);
}

export function itemOf(code: Code, object: Value, index: number, site: Site): Value {
  return union(
    object.map((atom): Value => {
      if (atom.kind === "list") return (atom.items.length > 1 && atom.items[index]) || elementsOf([atom]);
      if (atom.kind !== "library")
        return atom.kind === "scalar" ? [] : atom.kind === "record" ? UNKNOWN : approximated(elementsOf([atom]));
      const first = firstArgumentIn(atom.name);
      if (first === undefined) return UNKNOWN;
      if (index < first) return code.unit.file ? textValue(code.unit.file) : UNKNOWN;
      return code.reader.argument(code.process, index - first, `${atom.name}[${index}]`, site);
    }),
  );
}

function firstArgumentIn(list: string): number | undefined {
  return Object.hasOwn(FIRST_ARGUMENT, list) ? FIRST_ARGUMENT[list] : undefined;
}

/** The script's arguments from this index of their list on, if it was given any there. */
export function argumentsFrom({ process }: Code, list: Value, index: number): Value | undefined {
  const [atom] = list;
  const first = list.length === 1 && atom?.kind === "library" ? firstArgumentIn(atom.name) : undefined;
  const items = first === undefined || index < first ? [] : process.args.slice(index - first);
  return items.length > 0 ? [{ kind: "list", items }] : undefined;
}

/** The value under a key that may have several spellings, or none that is known. */
export function lookUp(code: Code, object: Value, key: Value, site: Site): Value {
  const index = atomsOf(key, "scalar")[0]?.value;
  if (typeof index === "number") return itemOf(code, object, index, site);
  const names = atomsOf(key, "text");
  if (names.length > 0 && names.length === key.length)
    return union(names.map(({ text }) => memberOf(code, object, text, site)));
  // A table that is looked up by part of the event lists what the hook is about.
  if (atomsOf(key, "input").length > 0 && atomsOf(object, "record").length > 0)
    code.reader.test({ subject: key, relation: "equals", patterns: elementsOf(atomsOf(object, "record")), site });
  return union(
    object.map((atom): Value => {
      if (atom.kind === "record") return union([...atom.fields.values()].map((field) => field.value));
      return atom.kind === "input" || atom.kind === "text" ? approximated([atom]) : elementsOf([atom]);
    }),
  );
}

/** Copies fields into an object, as `update` and `Object.assign` do. */
export function merge({ code, site }: Call, target: Value, sources: readonly Value[]): Value {
  const isModelled = [...target, ...sources.flat()].every(({ kind }) => kind === "record" || kind === "input");
  if (!isModelled || sources.length === 0) code.reader.unmodelled(site);
  const added = atomsOf(union(sources), "record").flatMap(({ fields }) => [...fields]);
  addFields(target, added);
  return target;
}

export function addFields(target: Value, added: ReadonlyArray<[string, Field]>): void {
  for (const { feed } of atomsOf(target, "input")) feed.altered = true;
  for (const record of atomsOf(target, "record")) {
    for (const [key, { value }] of added)
      record.fields.set(key, { value: union([record.fields.get(key)?.value, value]) });
    record.open = true;
  }
}

/** `value or fallback`. An empty fallback adds nothing, and a real one makes up for what is not supplied. */
export function withDefault(value: Value, fallback: Value): Value {
  const isEmpty = (atom: Atom) =>
    (atom.kind === "text" && /^(\{\})?$/.test(atom.text)) ||
    (atom.kind === "scalar" && !atom.value) ||
    (atom.kind === "record" && atom.fields.size === 0) ||
    (atom.kind === "list" && atom.items.length === 0);
  if (soleText(value)) return value;
  if (fallback.every(isEmpty)) return atomsOf(value, "input").length > 0 ? value : union([value, fallback]);
  const supplied = value.filter((atom) => {
    if (atom.kind !== "input" || atom.feed.kind === "stdin") return !isEmpty(atom);
    // A default for one field doesn't make up for the variable that should hold them all.
    if (atom.path.length > 0) return true;
    atom.feed.excused = true;
    return false;
  });
  return union([supplied, fallback]);
}
