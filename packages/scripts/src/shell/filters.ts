import { basename, dirname } from "node:path";
import { realPath } from "@canarygate/files";
import { isEditor, isGrep, readEditor, readOptions } from "@canarygate/shell";
import { optionValue } from "../facts/argument.ts";
import { MAYBE, TRUE } from "../facts/branch.ts";
import { pathsOf } from "../facts/data.ts";
import { serialise } from "../facts/json.ts";
import { approximated, influencedBy, mapTexts } from "../facts/operations.ts";
import { deviceStream } from "../facts/process.ts";
import { type Result, SUCCESS, UNSURE } from "../facts/result.ts";
import { embeddedUnit, unitOf } from "../facts/site.ts";
import { atomsOf, textValue, UNKNOWN, union, type Value } from "../facts/value.ts";
import { grep } from "./grep.ts";
import { type Invocation, input, print } from "./invocation.ts";
import { JqFilter } from "./jq.ts";

/** A sed program that only substitutes. */
const SUBSTITUTIONS = /^(?:\s*s([/|#])(?:(?:(?!\1)[^\\]|\\.)*\1){2}[gpI]*\s*;?)+$/;

/** Programs that pass the event along or test it, and so are followed like builtins. */
export function runFilter(call: Invocation): Result | undefined {
  const { name, args, process, reader } = call;
  const [operand, suffix] = args.filter(({ text }) => !text.startsWith("-"));
  const first = operand?.value ?? UNKNOWN;
  if (isGrep(name)) return grep(call);
  if (/^(jq|jaq|gojq|yq)$/.test(name)) return jq(call);
  if (isEditor(name)) return edit(call);
  if (name === "cat") return print(call, input(call, readOptions(args).operands));
  if (name === "tee") {
    const value = input(call, []);
    reader.facts.acts = true;
    if (args.some(({ text }) => deviceStream(text) === "stderr")) reader.write(process.stderr, value, call.site);
    return print(call, value);
  }
  if (/^(head|tail|sort|uniq|cut|tr)$/.test(name)) {
    const files = name === "tr" ? [] : readOptions(args, { valued: "-n -c -d -f -k -t" }).operands;
    const value = input(call, files);
    return print(call, /^(head|tail)$/.test(name) ? approximateTexts(value) : approximated(value));
  }
  const part = (path: string) => (name === "dirname" ? dirname(path) : basename(path));
  if (name === "dirname" || name === "basename")
    return print(call, mapTexts(suffix ? approximated(first) : first, part));
  if (name === "realpath" || name === "readlink") {
    const paths = pathsOf(process, first);
    return print(
      call,
      paths.length > 0 ? union(paths.map((path) => textValue(realPath(path)))) : influencedBy([first]),
    );
  }
  if (name === "git" && args.some(({ text }) => text === "--show-toplevel")) {
    print(call, textValue(reader.around.projectRoot));
    return SUCCESS;
  }
  return undefined;
}

/** For a program that may change a known text, but passes the event on as it is. */
const approximateTexts = (value: Value) =>
  value.flatMap((atom) => (atom.kind === "text" ? approximated([atom]) : atom));

function jq(call: Invocation): Result {
  const { reader, process, site } = call;
  const args = [...call.args];
  const variables = new Map<string, Value>();
  for (let at = 0; at < args.length; at++) {
    if (!/^--(arg|argjson|rawfile|slurpfile)$/.test(args[at]?.text ?? "")) continue;
    const [option, name, { value = UNKNOWN } = {}] = args.splice(at--, 3);
    variables.set(`$${name?.text}`, option?.text === "--argjson" ? approximateTexts(value) : value);
  }
  const options = readOptions(args, { valued: "-f --from-file --indent" });
  const [path] = options.values("-f --from-file").flatMap((text) => pathsOf(process, optionValue(text, site).value));
  const saved = path && reader.around.files.text(path);
  const written = path ? undefined : options.operands.shift();
  const unit = saved
    ? unitOf(reader.source(path, "jq", saved))
    : embeddedUnit(written?.text ?? ".", written?.site ?? site);
  if (written && !written.exact) reader.unmodelled(site);
  const reads = !options.has("-n --null-input") || /\binputs?\b/.test(unit.text);
  const filter = new JqFilter(reader, unit, variables);
  const value = filter.apply(reads ? approximateTexts(input(call, options.operands)) : []);

  const printed = value.flatMap((atom) =>
    atom.kind === "record" || (atom.kind === "text" && !atom.approximate && !options.has("-r -j --raw-output"))
      ? serialise([atom])
      : [atom],
  );
  const shown = printed.filter((atom) => atom.kind !== "text" || !/^("")?$/.test(atom.text));
  const results = shown.some((atom) => atom.kind === "input")
    ? shown.filter((atom) => atom.kind !== "text" || atom.record || atom.text !== "{}")
    : printed;
  const isRaw = options.has("-r -j --raw-output --join-output") || call.name !== "jq";
  const output = isRaw
    ? results
    : results.map((atom) => (atom.kind === "input" && atom.path.length > 0 ? { ...atom, quotedBy: site } : atom));
  reader.when(filter.selective ? MAYBE : TRUE, () => print(call, output));
  return { status: filter.exits, truth: MAYBE };
}

/** sed and awk: their regexes are patterns, and awk can also end with a status. */
function edit(call: Invocation): Result {
  const { reader, name, args, site } = call;
  const { options, patterns: written, patternFiles, files, relation, tool } = readEditor(name, args);
  const programs = written.map((text) => optionValue(text, site));
  if (patternFiles.length > 0) reader.unmodelled(site);
  if (options.has("-i")) reader.facts.acts = true;
  const subject = options.has("-i") ? UNKNOWN : input(call, files);
  const status = programs.flatMap(({ text, site }) => {
    for (const [, pattern = ""] of text.matchAll(/(?:^|[\s;{(~!,&|])\/((?:[^/\\\n]|\\.){1,500})\//g)) {
      const patterns = textValue(pattern.replaceAll("\\/", "/"), site);
      reader.test({ subject, relation, patterns, site, tool });
    }
    if (tool !== "sed" || !SUBSTITUTIONS.test(text)) reader.unmodelled(site);
    if (/\bsystem\s*\(/.test(text)) reader.facts.evaluates = true;
    return [...text.matchAll(/\bexit\s*\(?(\d+)/g)].map(([, code]) =>
      reader.when(MAYBE, () => reader.status(Number(code), { ...site, exact: false })),
    );
  });
  const keepsEmpty = atomsOf(subject, "input").every(({ form }) => form !== "json");
  print(call, keepsEmpty ? approximated(subject) : influencedBy([subject]));
  return { ...UNSURE, status };
}
