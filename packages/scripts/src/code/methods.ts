import { resolve } from "node:path";
import { MAYBE } from "../facts/branch.ts";
import { readData, watch } from "../facts/data.ts";
import { type Site, textAt } from "../facts/site.ts";
import {
  approximated,
  atomsOf,
  derived,
  elementsOf,
  HOLE,
  influencedBy,
  mapTexts,
  recased,
  soleText,
  textsOf,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";
import { contains, match, matchAffix, truth } from "./comparisons.ts";
import type { Call } from "./context.ts";
import { awaited, callBack } from "./functions.ts";
import { joinPaths } from "./library-paths.ts";
import { lookUp, merge, withDefault } from "./members.ts";

const UNCHANGED =
  /^(toString|trim(End|Start)?|[lr]?strip|decode|encode|read|readlines|text|copy|as_posix|valueOf|flat|finally)$/;
const DERIVED =
  /^(replace(All)?|split|splitlines|slice|substring|substr|normalize|format|r?partition|removeprefix|removesuffix)$/;
const RECASED = /^(toLowerCase|toUpperCase|lower|upper|casefold)$/;
/** Methods that change nothing, and whose result isn't worked out. */
const PURE =
  /^(is(digit|alpha|alnum|space|upper|lower)|groups?|isoformat|strftime|toISOString|getTime|toFixed|charAt|rfind|lastIndexOf|close|flush)$/;
const EACH = /^(some|every|find|findLast|findIndex|filter|map|flatMap|forEach)$/;

/** A method of a string, a list, a dict, a regex or a path. Undefined for one that isn't known. */
export function callMethod(call: Call, receiver: Value, name: string): Value | undefined {
  const { code, args, site, argumentSites } = call;
  const [first = [], second] = args;
  if (UNCHANGED.test(name)) return receiver;
  if (PURE.test(name)) return influencedBy([receiver, ...args]);
  if (RECASED.test(name)) return recased(receiver, /upper/i.test(name) ? "upper" : "lower");
  if (DERIVED.test(name))
    return name === "split" || name === "splitlines" ? splitTexts(receiver, soleText(first)) : approximated(receiver);
  if (EACH.test(name)) {
    const items = elementsOf(receiver);
    const result = callBack(code, first, [items]);
    if (name === "some" || name === "every") return result;
    return /^find/.test(name)
      ? [...items, { kind: "scalar", value: null }]
      : [{ kind: "list", items: [name === "filter" || result.length === 0 ? items : result] }];
  }
  switch (name) {
    case "get":
      return withDefault(lookUp(code, receiver, first, argumentSites[0] ?? site), second ?? []);
    case "includes":
    case "has":
      return contains(code, receiver, first, site);
    case "indexOf":
    case "index":
    case "count":
      contains(code, receiver, first, site);
      return UNKNOWN;
    case "startsWith":
    case "startswith":
      return matchAffix(code, receiver, first, "start", site);
    case "endsWith":
    case "endswith":
      return matchAffix(code, receiver, first, "end", site);
    case "test":
    case "exec":
    case "search":
    case "match":
    case "fullmatch":
    case "matchAll":
    case "findall":
    case "finditer":
      return matchRegex(call, receiver, name);
    case "append":
    case "push":
    case "add":
    case "extend":
      for (const list of atomsOf(receiver, "list")) list.items.push(name === "extend" ? elementsOf(first) : first);
      return [];
    case "update":
      return merge(call, receiver, args);
    case "items":
    case "entries":
    case "values":
    case "keys":
      return listParts(receiver, name);
    case "join":
      return join(call, code.dialect === "python" ? [first, receiver] : [receiver, first]);
    case "then":
      return union([callBack(code, first, [awaited(receiver)]), callBack(code, second, [UNKNOWN], true)]);
    case "catch":
      callBack(code, first, [UNKNOWN], code.reader.failures === 0);
      return receiver;
    default:
      return callPathMethod(call, receiver, name);
  }
}

function splitTexts(receiver: Value, separator: string | undefined): Value {
  return derived(receiver).flatMap(
    (atom): Value =>
      atom.kind === "text" ? atom.text.split(separator ?? /\s+/).map((text) => ({ ...atom, text })) : [atom],
  );
}

export function listParts(receiver: Value, part: string): Value {
  return receiver.flatMap((atom): Value => {
    if (atom.kind !== "record") return atom.kind === "data" ? [atom] : influencedBy([[atom]]);
    const items = [...atom.fields].map(([key, { value, site }]): Value => {
      if (part === "keys") return textValue(key, site);
      return part === "values" ? value : [{ kind: "list", items: [textValue(key, site), value] }];
    });
    return [{ kind: "list", items }];
  });
}

function join({ site }: Call, [list = [], separator]: Value[]): Value {
  const items = atomsOf(list, "list").flatMap((atom) => atom.items);
  const glue = soleText(separator) ?? HOLE;
  if (items.length === 1 && items[0]) return items[0];
  if (items.length === 0) return union([atomsOf(list, "data"), influencedBy([list])]);
  const text = items.map((item) => textsOf(item)[0]?.text ?? HOLE).join(glue);
  const joined = textValue(text, site);
  return union([
    items.every((item) => item.length === 1) ? joined : approximated(joined),
    derived(atomsOf(union(items), "input")),
  ]);
}

function matchRegex({ code, args: [first = []], site }: Call, receiver: Value, name: string): Value {
  const onText =
    code.dialect === "javascript" ? name !== "test" && name !== "exec" : atomsOf(receiver, "input").length > 0;
  const [subject, given] = onText ? [receiver, first] : [first, receiver];
  if (onText && code.dialect === "python")
    return match(
      code,
      subject,
      "glob",
      mapTexts(given, (glob) => `*${glob}`),
      site,
    );
  return searchRegex({ code, site }, name, given, subject);
}

/** One of Python's or JavaScript's ways to apply a regex. */
export function searchRegex(
  { code, site }: Pick<Call, "code" | "site">,
  name: string,
  given: Value,
  subject: Value,
): Value {
  const anchors = code.dialect === "python" && /match$/.test(name);
  const patterns = anchors
    ? mapTexts(given, (text) =>
        /^(\(\?\w+\))?\^/.test(text) ? text : text.replace(/^(\(\?\w+\))?(.*)$/s, "$1^(?:$2)"),
      )
    : given;
  const found = match(code, subject, "regex", flagged(patterns, site), site);
  return /all$|iter$/i.test(name) ? influencedBy([subject]) : found;
}

/** Regexes with the flag for ignoring case, where the call that applies or compiles them gives it. */
export function flagged(patterns: Value, call: Site): Value {
  const ignoresCase = /\bre\.(I|IGNORECASE)\b|, *["'][gmsu]*i[gmsu]*["'],?\s*\)$/.test(textAt(call));
  return ignoresCase ? patterns.map((atom) => (atom.kind === "text" ? { ...atom, ignoresCase } : atom)) : patterns;
}

function callPathMethod({ code, args }: Call, receiver: Value, name: string): Value | undefined {
  const { reader, process } = code;
  switch (name) {
    case "resolve":
    case "absolute":
      return mapTexts(receiver, (path) => resolve(process.folder.path ?? HOLE, path));
    case "expanduser":
      return mapTexts(receiver, (path) => path.replace(/^~/, reader.around.env.HOME ?? HOLE));
    case "joinpath":
      return joinPaths([receiver, ...args]);
    case "with_name":
      return joinPaths([receiver, textValue(".."), ...args]);
    case "read_text":
    case "read_bytes":
    case "open":
      return /^[wa]/.test(soleText(args[0]) ?? "") ? UNKNOWN : readData(reader, process, receiver);
    case "relative_to":
      // It throws for a path that lies elsewhere, which makes the handler a verdict.
      reader.failures++;
      return undefined;
    case "exists":
    case "is_file":
    case "is_dir":
      watch(reader, process, receiver);
      return truth(MAYBE);
    case "write":
    case "write_text":
    case "touch":
    case "mkdir":
    case "unlink":
      reader.facts.acts = true;
      return UNKNOWN;
    default:
      return undefined;
  }
}
