import { escapeRegex } from "@canarygate/files";
import { MAYBE } from "../facts/branch.ts";
import { serialise } from "../facts/json.ts";
import { approximated, derived, elementsOf, influencedBy, mapTexts } from "../facts/operations.ts";
import { atomsOf, libraryNamed, listOf, soleText, UNKNOWN, union, type Value } from "../facts/value.ts";
import { isToolInput, match, truth, truthOf } from "./comparisons.ts";
import { type Call, type Follow, table } from "./context.ts";
import { awaited, callBack } from "./functions.ts";
import { importModule } from "./imports.ts";
import { paths } from "./library-paths.ts";
import { processes } from "./library-processes.ts";
import { isStdin, readFrom, streams } from "./library-streams.ts";
import { merge, readEnvironment, withDefault } from "./members.ts";
import { flagged, listParts, searchRegex } from "./methods.ts";

/** Packages that only read, format or send, and never answer the host. */
const PASSIVE_PACKAGE =
  /^package:(yaml|js-yaml|tomli|toml|dotenv|requests|httpx|chalk|picocolors|minimatch|micromatch|picomatch|zod|pydantic|bashlex|shell-quote|psutil)\b/;
const TAKES_CALLBACK = /^(Promise|process\.stdin\.on(ce)?|process\.std(out|err)\.write)$/;
const MODELLED_OPTION = /^(file|flush|indent|ensure_ascii|encoding|errors|mode|flags|default|exist_ok)$/;

/** A call that neither ends the hook, prints nor changes its variables, and whose result isn't worked out. */
const harmless: Follow = (_, { args }) => influencedBy(args);

function parseJson(given: Value, call: Call): Value {
  const text = call.name.endsWith("load") && isStdin(given) ? readFrom(given, call) : given;
  const parsed = text.flatMap((atom): Value => {
    if (atom.kind === "input") return atom.form === "derived" ? influencedBy([[atom]]) : [{ ...atom, form: "value" }];
    if (atom.kind !== "text") return atom.kind === "scalar" ? [] : [atom];
    return atom.record ? [atom.record] : /^(\{\})?$/.test(atom.text) ? [] : UNKNOWN;
  });
  return parsed.length > 0 ? parsed : UNKNOWN;
}

function promise(executor: Value, { code }: Call): Value {
  const settled: Value[] = [];
  const call = ([value = []]: Value[]) => {
    settled.push(value);
    return [];
  };
  for (const atom of atomsOf(executor, "function")) atom.call([[{ kind: "function", call }], UNKNOWN], new Map());
  code.runtime.endedIn = undefined;
  const inputs = atomsOf(union(settled), "input");
  return inputs.length > 0 ? inputs : union([...settled, UNKNOWN]);
}

/** The functions of the standard libraries that are modelled. */
const functionNamed = table({
  ...streams,
  ...paths,
  ...processes,
  "json.load json.loads JSON.parse tomllib.load* package:*.load package:*.loads package:*.safe_load package:*.parse":
    parseJson,
  "json.dumps JSON.stringify": serialise,
  "os.getenv os.environ.get Deno.env.get"(key, { code, args, named, site }) {
    const name = soleText(key);
    return name ? withDefault(readEnvironment(code, name, site), args[1] ?? named.get("default") ?? []) : UNKNOWN;
  },
  "re.compile RegExp": (given, { site }) =>
    flagged(given, site).map((atom) => (atom.kind === "text" ? { ...atom, regex: true } : atom)),
  "re.search re.match re.fullmatch re.findall re.finditer": (regex, call) =>
    searchRegex(call, regex, call.args[1] ?? UNKNOWN),
  "re.escape": (text) => mapTexts(text, escapeRegex),
  "re.sub re.split": (_, { args, name }) => approximated(args[name === "re.sub" ? 2 : 1] ?? UNKNOWN),
  "fnmatch.fnmatch* package:minimatch* package:micromatch*": (path, { code, args, site }) =>
    match(code, path, "glob", args[1], site),
  str: (given) => (given.some(isToolInput) ? derived(given) : given),
  "String Buffer.from url.fileURLToPath Object.freeze Promise.resolve asyncio.run textwrap.dedent": awaited,
  "list tuple set frozenset Set Array.from": (_, { args }) => args[0] ?? listOf(),
  "sorted reversed": (items) => listOf(elementsOf(items)),
  "int Number shlex.split": approximated,
  "typing.cast": (_, { args }) => args[1] ?? UNKNOWN,
  "Buffer.concat next": (items, { args }) => union([elementsOf(items), args[1]]),
  enumerate: (items) => listOf(listOf(UNKNOWN, elementsOf(items))),
  "Object.entries Object.values Object.keys": listParts,
  any: (items, { code, site }) => truth(truthOf(code, elementsOf(items), site)),
  "bool Boolean": (given, { code, site }) => truth(truthOf(code, given, site)),
  "all isinstance hasattr Array.isArray sys.stdin.isatty": () => truth(MAYBE),
  "Object.assign": (target, call) => union([merge(call, target, call.args.slice(1)), influencedBy(call.args.slice(1))]),
  dict(_, { code, args, named, site }) {
    const fields = new Map([...named].map(([key, value]) => [key, { value }]));
    return union([[code.reader.record(fields, { ...site, exact: false }, args.length > 0)], args[0]]);
  },
  Promise: promise,
  "process.argv.slice Bun.argv.slice": () => libraryNamed("arguments"),
  "module.createRequire": () => libraryNamed("require"),
  "setTimeout signal.signal process.on": (_, { code, args, site }) =>
    union([callBack(code, union(args), [UNKNOWN], true), code.reader.unmodelled(site)]),
  "import require"(given, { code }) {
    const name = soleText(given);
    if (name === undefined) code.reader.facts.complete = false;
    return name === undefined ? UNKNOWN : importModule(code, name);
  },
  "len min max abs round range repr float Error Exception ValueError RuntimeError PermissionError": harmless,
  "Date Date.now Math.* datetime.* time.time time.strftime time.sleep os.path.* path.* sys.std*.flush": harmless,
});

/** Follows a call into the standard library or a package. */
export function callLibrary(call: Call): Value {
  const { code, name, args, named, site } = call;
  const { facts } = code.reader;
  const follow = functionNamed(name);
  const passesCode = atomsOf(args.flat(), "function").length > 0 && !TAKES_CALLBACK.test(name);
  if (!follow || passesCode || ![...named.keys()].every((key) => MODELLED_OPTION.test(key)))
    code.reader.unmodelled(site);
  if (follow) return follow(args[0] ?? UNKNOWN, call);

  const given = [...args, ...named.values()].map((value) => (isStdin(value) ? readFrom(value, call) : value));
  if (/^(package:|(getattr|globals)$)/.test(name) && !PASSIVE_PACKAGE.test(name))
    Object.assign(facts, { complete: false, evaluates: true });
  if (/^(package:|fs\.|os\.|shutil\.|urllib\.request|https?\.|socket\.|sqlite3\.|logging\.|fetch$)/.test(name))
    facts.acts = true;
  for (const value of given) callBack(code, value, []);
  return influencedBy(given);
}
