import { basename, dirname } from "node:path";
import { readOptions } from "@canarygate/shell";
import { type Argument, optionValue } from "../start/argument.ts";
import { MAYBE, not } from "../trace/branch.ts";
import { pathsOf, readData } from "../trace/data.ts";
import { serialise } from "../trace/json.ts";
import { deviceStream, type Process } from "../trace/process.ts";
import { embeddedUnit, narrow, type Site, unitOf } from "../trace/site.ts";
import type { Tracer } from "../trace/tracer.ts";
import {
  atomsOf,
  derived,
  influencedBy,
  mapTexts,
  textsOf,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../trace/value.ts";
import { perlSyntax } from "./conditions.ts";
import { type Result, SUCCESS, UNSURE } from "./context.ts";
import { JqFilter } from "./jq.ts";

interface Invocation {
  tracer: Tracer;
  process: Process;
  name: string;
  args: readonly Argument[];
  site: Site;
}

/** Programs that pass the event along or test it, and so are followed like builtins. */
export function runFilter(call: Invocation): Result | undefined {
  const { name, args, process, tracer } = call;
  const first = args.find(({ text }) => !text.startsWith("-"))?.value ?? UNKNOWN;
  if (/^([ef]?grep|rg|ggrep)$/.test(name)) return grep(call);
  if (/^(jq|jaq|gojq|yq)$/.test(name)) return jq(call);
  if (/^(g?sed|[gm]?awk)$/.test(name)) return edit(call);
  if (name === "cat") return print(call, input(call, readOptions(args).operands));
  if (name === "tee") {
    tracer.facts.acts = true;
    return print(call, input(call, []));
  }
  if (/^(head|tail|sort|uniq|cut|tr)$/.test(name)) {
    const files = name === "tr" ? [] : readOptions(args, { valued: "-n -c -d -f -k -t" }).operands;
    const value = input(call, files);
    return print(call, /^(head|tail)$/.test(name) ? value : derived(value));
  }
  if (name === "dirname") return print(call, mapTexts(first, dirname));
  if (name === "basename")
    return print(
      call,
      mapTexts(first, (path) => basename(path)),
    );
  if (name === "realpath" || name === "readlink") {
    const paths = pathsOf(process, first);
    return print(call, paths.length > 0 ? union(paths.map((path) => textValue(path))) : influencedBy([first]));
  }
  if (name === "git" && args.some(({ text }) => text === "--show-toplevel")) {
    print(call, textValue(tracer.around.projectRoot));
    return SUCCESS;
  }
  return undefined;
}

function print({ tracer, process, site }: Invocation, value: Value): Result {
  tracer.write(process.stdout, value, site);
  return UNSURE;
}

/** What a program reads, from the files that it is given or else from stdin. */
function input({ tracer, process, name, site }: Invocation, files: readonly Argument[]): Value {
  if (files.length === 0) return tracer.readStdin(process, name, site);
  return union(
    files.map((file) => {
      if (file.text === "-") return tracer.readStdin(process, name, site);
      if (deviceStream(file.text) !== "stdin") return readData(tracer, process, file.value);
      const stdin = process.stdin.kind === "event" ? { ...process.stdin, device: file.site } : process.stdin;
      return tracer.readStdin({ ...process, stdin }, name, site);
    }),
  );
}

const GREP_OPTIONS =
  /^--(quiet|silent|extended|fixed|perl|basic|ignore|invert|only|count|line|word|max|regexp|file|color|colour|include|exclude|recursive|no-(messages|filename|heading|ignore)|with|binary|null|text|after|before|context|glob|type|hidden|pcre)/;

function grep(call: Invocation): Result {
  const { tracer, process, name, args, site } = call;
  const valued = "-e -f -m -A -B -C --regexp --file --include --exclude --exclude-dir";
  const stray = args
    .slice(0, args.findIndex(({ text }) => text === "--" || /^-\w*e$/.test(text)) >>> 0)
    .find(({ value }) => textsOf(value).some(({ text }) => /^--./.test(text) && !GREP_OPTIONS.test(text)));
  const options = readOptions(
    args.filter((arg) => arg !== stray),
    { valued },
  );
  const given = [...(stray ? [stray] : []), ...options.values("-e --regexp").map((text) => optionValue(text, site))];
  const lists = options.values("-f --file").map((text) => readData(tracer, process, optionValue(text, site).value));
  const written = given.length + lists.length > 0 ? given : options.operands.splice(0, 1);
  const patterns = union([...written.map((arg) => arg.value), ...lists]);
  const recurses = options.has("-r -R") && options.operands.length === 0;
  const subject = recurses || options.operands.length > 0 ? searched(call, options.operands) : input(call, []);

  const perl = name === "rg" || options.has("-P --perl-regexp");
  const extended = perl || name === "egrep" || options.has("-E --extended-regexp");
  const fixed = name === "fgrep" || options.has("-F --fixed-strings");
  const at = written[0]?.site ?? site;
  if (stray) {
    const pattern = textsOf(stray.value).find(({ text }) => text.startsWith("--"))?.text ?? stray.text;
    tracer.facts.slips.push({ kind: "pattern-as-option", pattern, site: stray.site, ...tracer.now() });
  }
  const syntax = fixed || perl ? undefined : (perlSyntax(patterns) ?? (extended ? undefined : alternation(patterns)));
  if (syntax) {
    const flag = narrow(site, extended ? /(?<= -\w*)E/ : /(?<=grep)(?= )/);
    const mend = flag && site.exact ? { site: flag, text: extended ? "P" : syntax === "|" ? " -E" : " -P" } : undefined;
    const tool = extended ? "grep -E" : "grep";
    tracer.facts.slips.push({ kind: "foreign-regex", syntax, tool, mend, site: at, ...tracer.now() });
    if (!extended) tracer.test({ subject, relation: "regex", patterns, site: at });
  }
  const found = tracer.test({
    subject,
    relation: fixed ? "contains" : extended ? "regex" : "basic-regex",
    patterns,
    site: at,
  });
  if (!options.has("-q --quiet --silent"))
    print(call, options.has("-c") ? UNKNOWN : union([atomsOf(subject, "data"), influencedBy([subject])]));
  return { status: [], truth: options.has("-v") ? MAYBE : options.has("-L") ? not(found) : found, failsQuietly: name };
}

/** Files that are searched hold the user's work and no rules, unless the search only filters out comments. */
function searched(call: Invocation, files: readonly Argument[]): Value {
  const filters = call.args.some(({ text }) => /^-\w*v/.test(text)) || files.some(({ text }) => deviceStream(text));
  if (filters) return input(call, files);
  for (const file of files)
    for (const path of pathsOf(call.process, file.value)) call.tracer.facts.watchedFiles.add(path);
  return UNKNOWN;
}

function alternation(patterns: Value): string | undefined {
  return textsOf(patterns).some(({ text }) => /\w\|\w/.test(text) && !text.includes("\\|")) ? "|" : undefined;
}

function jq(call: Invocation): Result {
  const { tracer, process, site } = call;
  const args = [...call.args];
  const variables = new Map<string, Value>();
  for (let at = 0; at < args.length; at++) {
    if (!/^--(arg|argjson|rawfile|slurpfile)$/.test(args[at]?.text ?? "")) continue;
    const [, name, given] = args.splice(at--, 3);
    variables.set(`$${name?.text}`, given?.value ?? UNKNOWN);
  }
  const options = readOptions(args, { valued: "-f --from-file --indent" });
  const [path] = options.values("-f --from-file").flatMap((text) => pathsOf(process, optionValue(text, site).value));
  const saved = path && tracer.around.files.text(path);
  const written = path ? undefined : options.operands.shift();
  const unit = saved
    ? unitOf(tracer.source(path, "jq", saved))
    : embeddedUnit(written?.text ?? ".", written?.site ?? site);
  const reads = !options.has("-n --null-input") || /\binputs?\b/.test(unit.text);
  const filter = new JqFilter(tracer, unit, variables);
  const value = filter.apply(reads ? input(call, options.operands) : []);

  const printed = value.flatMap((atom) =>
    atom.kind === "record" || (atom.kind === "text" && !options.has("-r -j --raw-output")) ? serialise([atom]) : [atom],
  );
  const shown = printed.filter((atom) => atom.kind !== "text" || !/^("")?$/.test(atom.text));
  const results = shown.some((atom) => atom.kind === "input")
    ? shown.filter((atom) => atom.kind !== "text" || atom.record || atom.text !== "{}")
    : printed;
  if (filter.selective) tracer.when(MAYBE, () => print(call, results));
  else print(call, results);
  return { status: filter.exits, truth: MAYBE };
}

/** sed and awk: their regexes are patterns, and awk can also end with a status. */
function edit(call: Invocation): Result {
  const { tracer, name, args, site } = call;
  const options = readOptions(args, { valued: "-e -f -F -v", attached: "-i" });
  const given = options.values("-e").map((text) => optionValue(text, site));
  const programs = given.length > 0 ? given : options.operands.splice(0, 1);
  if (options.has("-i")) tracer.facts.acts = true;
  const subject = options.has("-i") ? UNKNOWN : input(call, options.operands);
  const relation = name.endsWith("awk") || options.has("-E -r") ? "regex" : "basic-regex";
  const status = programs.flatMap(({ text, site }) => {
    for (const [, pattern = ""] of text.matchAll(/(?:^|[\s;{(~!,&|])\/((?:[^/\\\n]|\\.){1,500})\//g)) {
      tracer.test({ subject, relation, patterns: textValue(pattern.replaceAll("\\/", "/"), site), site });
    }
    if (/\bsystem\s*\(/.test(text)) tracer.facts.evaluates = true;
    return [...text.matchAll(/\bexit\s*\(?(\d+)/g)].map(([, code]) =>
      tracer.when(MAYBE, () => tracer.status(Number(code), { ...site, exact: false })),
    );
  });
  const keepsEmpty = atomsOf(subject, "input").every(({ form }) => form !== "json");
  print(call, keepsEmpty ? derived(subject) : influencedBy([subject]));
  return { ...UNSURE, status };
}
