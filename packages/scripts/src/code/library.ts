import { MAYBE } from "../facts/branch.ts";
import { serialise } from "../facts/json.ts";
import { escapeRegex } from "../facts/patterns.ts";
import {
  approximated,
  atomsOf,
  derived,
  elementsOf,
  influencedBy,
  mapTexts,
  soleText,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";
import { isToolInput, match, truth, truthOf } from "./comparisons.ts";
import type { Call, Library } from "./context.ts";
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

/** Calls that neither end the hook, print nor change its variables, and whose result isn't worked out. */
const HARMLESS =
  /^(len|min|max|abs|round|range|repr|float|(Value|Runtime|Permission)?Error|Exception|Date(\.now)?|Math\.\w+|datetime\.[\w.]+|time\.(time|strftime|sleep)|(os\.path|path)\.\w+|os\.makedirs|fs\.mkdirSync|sys\.std(out|err)\.flush)$/;

const TAKES_CALLBACK = /^(Promise|process\.stdin\.on(ce)?|process\.std(out|err)\.write)$/;
const MODELLED_OPTION = /^(file|flush|indent|ensure_ascii|encoding|errors|mode|flags|default|exist_ok)$/;

function parseJson(call: Call, name: string): Value {
  const [given = UNKNOWN] = call.args;
  const text = /load$/.test(name) && isStdin(given) ? readFrom(call, given) : given;
  const parsed = text.flatMap((atom): Value => {
    if (atom.kind === "input") return atom.form === "derived" ? influencedBy([[atom]]) : [{ ...atom, form: "value" }];
    if (atom.kind !== "text") return atom.kind === "scalar" ? [] : [atom];
    return atom.record ? [atom.record] : /^(\{\})?$/.test(atom.text) ? [] : UNKNOWN;
  });
  return parsed.length > 0 ? parsed : UNKNOWN;
}

function readVariable({ code, args: [key, fallback], named, site }: Call): Value {
  const name = soleText(key);
  return name ? withDefault(readEnvironment(code, name, site), fallback ?? named.get("default") ?? []) : UNKNOWN;
}

function promise({ code, args }: Call): Value {
  const settled: Value[] = [];
  const resolve: Value = [
    {
      kind: "function",
      call([value]) {
        settled.push(value ?? []);
        return [];
      },
    },
  ];
  for (const atom of atomsOf(args[0], "function")) atom.call([resolve, UNKNOWN], new Map());
  code.runtime.endedIn = undefined;
  const inputs = atomsOf(union(settled), "input");
  return inputs.length > 0 ? inputs : union([...settled, UNKNOWN]);
}

function makeRecord({ code, args, named, site }: Call): Value {
  const record = code.reader.record(
    new Map([...named].map(([key, value]) => [key, { value }])),
    { ...site, exact: false },
    args.length > 0,
  );
  return union([[record], args[0]]);
}

const values: Library = [
  [/^(json\.loads?|JSON\.parse|(tomllib|package:[\w-]+)\.(safe_)?(loads?|parse))$/, parseJson],
  [/^(json\.dumps|JSON\.stringify)$/, ({ args }) => serialise(args[0] ?? UNKNOWN)],
  [/^(os\.getenv|os\.environ\.get|Deno\.env\.get)$/, readVariable],
  [
    /^(re\.compile|RegExp)$/,
    ({ args, site }) =>
      flagged(args[0] ?? UNKNOWN, site).map((atom) => (atom.kind === "text" ? { ...atom, regex: true } : atom)),
  ],
  [
    /^re\.(search|match|fullmatch|findall|finditer)$/,
    (call, name) => searchRegex(call, name.slice(3), call.args[0] ?? [], call.args[1] ?? UNKNOWN),
  ],
  [/^re\.escape$/, ({ args }) => mapTexts(args[0] ?? UNKNOWN, escapeRegex)],
  [/^re\.(sub|split)$/, ({ args }, name) => approximated(args[name === "re.sub" ? 2 : 1] ?? UNKNOWN)],
  [
    /^(fnmatch\.fnmatch(case)?|package:(mini|micro)match.*)$/,
    ({ code, args, site }) => match(code, args[0] ?? UNKNOWN, "glob", args[1], site),
  ],
  [/^str$/, ({ args: [given = UNKNOWN] }) => (given.some(isToolInput) ? derived(given) : given)],
  [
    /^(String|Buffer\.from|url\.fileURLToPath|Object\.freeze|Promise\.resolve|asyncio\.run|textwrap\.dedent)$/,
    ({ args }) => awaited(args[0] ?? UNKNOWN),
  ],
  [
    /^(list|tuple|set|frozenset|sorted|reversed|Set|Array\.from)$/,
    ({ args }) => args[0] ?? [{ kind: "list", items: [] }],
  ],
  [/^(int|Number)$/, ({ args }) => approximated(args[0] ?? UNKNOWN)],
  [/^typing\.cast$/, ({ args }) => args[1] ?? UNKNOWN],
  [/^shlex\.split$/, ({ args }) => derived(args[0] ?? UNKNOWN)],
  [/^(Buffer\.concat|next)$/, ({ args }) => union([elementsOf(args[0] ?? UNKNOWN), args[1]])],
  [
    /^enumerate$/,
    ({ args }) => [{ kind: "list", items: [[{ kind: "list", items: [UNKNOWN, elementsOf(args[0] ?? UNKNOWN)] }]] }],
  ],
  [/^Object\.(entries|values|keys)$/, ({ args }, name) => listParts(args[0] ?? UNKNOWN, name.slice(7))],
  [/^(any|all)$/, ({ code, args, site }) => truth(truthOf(code, elementsOf(args[0] ?? UNKNOWN), site))],
  [/^(bool|Boolean)$/, ({ code, args, site }) => truth(truthOf(code, args[0] ?? UNKNOWN, site))],
  [/^(isinstance|hasattr|Array\.isArray)$/, () => truth(MAYBE)],
  [
    /^Object\.assign$/,
    (call) => union([merge(call, call.args[0] ?? UNKNOWN, call.args.slice(1)), influencedBy(call.args.slice(1))]),
  ],
  [/^dict$/, makeRecord],
  [/^Promise$/, promise],
  [/^(process\.argv|Bun\.argv)\.slice$/, () => [{ kind: "library", name: "arguments" }]],
  [/^module\.createRequire$/, () => [{ kind: "library", name: "require" }]],
  [
    /^(setTimeout|signal\.signal|process\.on)$/,
    ({ code, args, site }) => union([callBack(code, union(args), [UNKNOWN], true), code.reader.unmodelled(site)]),
  ],
  [
    /^(require|import)$/,
    ({ code, args }) => {
      const name = soleText(args[0]);
      if (name === undefined) code.reader.facts.complete = false;
      return name === undefined ? UNKNOWN : importModule(code, name);
    },
  ],
];

/** Follows a call into the standard library or a package. */
export function callLibrary(call: Call, name: string): Value {
  const { code, args, named } = call;
  const { facts } = code.reader;
  const passesCode = atomsOf(args.flat(), "function").length > 0 && !TAKES_CALLBACK.test(name);
  if (passesCode || ![...named.keys()].every((key) => MODELLED_OPTION.test(key))) code.reader.unmodelled(call.site);
  for (const library of [values, streams, paths, processes]) {
    for (const [names, follow] of library) if (names.test(name)) return follow(call, name);
  }

  const given = [...args, ...named.values()].map((value) => (isStdin(value) ? readFrom(call, value) : value));
  if (/^(package:|(getattr|globals)$)/.test(name) && !PASSIVE_PACKAGE.test(name))
    Object.assign(facts, { complete: false, evaluates: true });
  if (/^(package:|fs\.|os\.|shutil\.|urllib\.request|https?\.|socket\.|sqlite3\.|logging\.|fetch$)/.test(name))
    facts.acts = true;
  if (!HARMLESS.test(name)) code.reader.unmodelled(call.site);
  for (const value of given) callBack(code, value, []);
  return influencedBy(given);
}
