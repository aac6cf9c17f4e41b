import { MAYBE } from "../facts/branch.ts";
import { readData } from "../facts/data.ts";
import { approximated, derived, elementsOf, influencedBy, mapTexts, piecesOf, recased } from "../facts/operations.ts";
import { type Site, textAt } from "../facts/site.ts";
import { atomsOf, HOLE, listOf, soleText, textsOf, textValue, UNKNOWN, union, type Value } from "../facts/value.ts";
import { chosenAt } from "../facts/variables.ts";
import { contains, match, matchAffix, truth } from "./comparisons.ts";
import { type Call, type Follow, table } from "./context.ts";
import { awaited, callBack } from "./functions.ts";
import { absolute, changesFiles, exists, inHome, joinPaths } from "./library-paths.ts";
import { lookUp, merge, withDefault } from "./members.ts";

const same: Follow = (receiver) => receiver;

/** The methods of strings, lists, dicts, regexes, promises and paths that are modelled. */
export const methodNamed: (name: string) => Follow | undefined = table({
  "toString trim trimEnd trimStart decode encode read readlines text copy as_posix valueOf flat finally": same,
  "strip lstrip rstrip": (text, { args }) => (args.length > 0 ? approximated(text) : text),
  "replace replaceAll": (text, { args }) =>
    /[A-Z]/.test(soleText(args[1]) ?? "") ? recased(text, "upper") : approximated(text),
  "slice substring substr normalize format partition rpartition removeprefix removesuffix": approximated,
  "toLowerCase lower casefold": (text) => recased(text, "lower"),
  "toUpperCase upper": (text) => recased(text, "upper"),
  "isdigit isalpha isalnum isspace isupper islower group groups charAt rfind lastIndexOf": computed,
  "isoformat strftime toISOString getTime toFixed close flush": computed,
  "split splitlines": (text, { args }) =>
    derived(text).flatMap((atom) => (atom.kind === "text" ? piecesOf(atom, soleText(args[0]) ?? /\s+/) : atom)),
  "some every find findLast findIndex filter map flatMap forEach": each,
  get: (object, { code, args: [key = [], fallback = []], argumentSites: [at], site }) =>
    withDefault(lookUp(code, object, key, at ?? site), fallback),
  "includes has": (container, { code, args, site }) => contains(code, container, args[0] ?? [], site),
  "indexOf index count"(container, { code, args, site }) {
    contains(code, container, args[0] ?? [], site);
    return UNKNOWN;
  },
  "startsWith startswith": (text, { code, args, site }) => matchAffix(code, text, args[0], "start", site),
  "endsWith endswith": (text, { code, args, site }) => matchAffix(code, text, args[0], "end", site),
  "test exec search match fullmatch matchAll findall finditer": matchRegex,
  "append push add extend"(receiver, { code, name, args: [item = []] }) {
    const added = chosenAt(name === "extend" ? elementsOf(item) : item, code.reader.now());
    for (const list of atomsOf(receiver, "list")) list.items.push(added);
    return [];
  },
  update: (object, call) => merge(call, object, call.args),
  "items entries values keys": listParts,
  join: (receiver, { code, args: [given = []], site }) =>
    code.dialect === "python" ? join(given, receiver, site) : join(receiver, given, site),
  // biome-ignore lint/suspicious/noThenProperty: this is a table of names, and is never awaited.
  then: (promise, { code, args }) =>
    union([callBack(code, args[0], [awaited(promise)]), callBack(code, args[1], [UNKNOWN], true)]),
  catch(promise, { code, args }) {
    callBack(code, args[0], [UNKNOWN], code.reader.failures === 0);
    return promise;
  },
  "resolve absolute": absolute,
  expanduser: inHome,
  joinpath: (path, { args }) => joinPaths([path, ...args]),
  with_name: (path, { args }) => joinPaths([path, textValue(".."), ...args]),
  "read_text read_bytes open": (path, { code, args }) =>
    /^[wa]/.test(soleText(args[0]) ?? "") ? UNKNOWN : readData(code.reader, code.process, path),
  relative_to(path, call) {
    // It throws for a path that lies elsewhere, which makes the handler a verdict.
    call.code.reader.failures++;
    return computed(path, call);
  },
  "exists is_file is_dir": exists,
  "write write_text touch mkdir unlink": changesFiles,
});

/** A method that changes nothing, and whose result isn't worked out. */
function computed(receiver: Value, { args }: Call): Value {
  return influencedBy([receiver, ...args]);
}

function each(receiver: Value, { code, name, args, site }: Call): Value {
  const items = elementsOf(receiver);
  // Python's `find` looks for a text.
  const result =
    code.dialect === "python" ? contains(code, receiver, args[0] ?? [], site) : callBack(code, args[0], [items]);
  if (name === "some" || name === "every") return name === "some" ? result : truth(MAYBE);
  if (name.startsWith("find"))
    return name === "findIndex" || code.dialect === "python" ? UNKNOWN : [...items, { kind: "scalar", value: null }];
  return listOf(name === "filter" || result.length === 0 ? items : result);
}

export function listParts(receiver: Value, { name }: Call): Value {
  return receiver.flatMap((atom): Value => {
    if (atom.kind !== "record") return atom.kind === "data" ? [atom] : influencedBy([[atom]]);
    const items = [...atom.fields].map(([key, { value, keySite }]): Value => {
      const text = textValue(key, keySite);
      return name.endsWith("keys") ? text : name.endsWith("values") ? value : listOf(text, value);
    });
    return [{ kind: "list", items }];
  });
}

function join(list: Value, separator: Value, site: Site): Value {
  const items = atomsOf(list, "list").flatMap((atom) => atom.items);
  if (items.length === 1 && items[0]) return items[0];
  if (items.length === 0) return union([atomsOf(list, "data"), influencedBy([list])]);
  const joined = textValue(items.map((item) => textsOf(item)[0]?.text ?? HOLE).join(soleText(separator) ?? HOLE), site);
  return union([
    items.every((item) => item.length === 1) ? joined : approximated(joined),
    derived(atomsOf(union(items), "input")),
  ]);
}

function matchRegex(receiver: Value, call: Call): Value {
  const {
    code,
    name,
    args: [given = []],
    site,
  } = call;
  if (code.dialect === "javascript")
    return name === "test" || name === "exec" ? searchRegex(call, receiver, given) : searchRegex(call, given, receiver);
  // In Python, a path from the event has a `match` of its own, which takes a glob.
  const isPath = atomsOf(receiver, "input").length > 0;
  return isPath
    ? match(
        code,
        receiver,
        "glob",
        mapTexts(given, (glob) => glob.replace(/^(?!\*)/, "*")),
        site,
      )
    : searchRegex(call, receiver, given);
}

/** One of Python's or JavaScript's ways to apply a regex. */
export function searchRegex({ code, name, site }: Call, regex: Value, subject: Value): Value {
  const anchor = (text: string) =>
    /^(\(\?\w+\))?\^/.test(text) ? text : text.replace(/^(\(\?\w+\))?(.*)$/s, "$1^(?:$2)");
  const patterns = code.dialect === "python" && name.endsWith("match") ? mapTexts(regex, anchor) : regex;
  const found = match(code, subject, "regex", flagged(patterns, site), site);
  return /all$|iter$/i.test(name) ? influencedBy([subject]) : found;
}

/** Regexes with the flag for ignoring case, where the call that applies or compiles them gives it. */
export function flagged(patterns: Value, call: Site): Value {
  const ignoresCase = /\bre\.(I|IGNORECASE)\b|, *["'][gmsu]*i[gmsu]*["'],?\s*\)$/.test(textAt(call));
  return ignoresCase ? patterns.map((atom) => (atom.kind === "text" ? { ...atom, ignoresCase } : atom)) : patterns;
}
