import { readOptions } from "@canarygate/shell";
import { type Argument, optionValue } from "../facts/argument.ts";
import { MAYBE, not } from "../facts/branch.ts";
import { pathsOf, readData } from "../facts/data.ts";
import { influencedBy } from "../facts/operations.ts";
import { deviceStream } from "../facts/process.ts";
import type { Result } from "../facts/result.ts";
import { atomsOf, textsOf, UNKNOWN, union, type Value } from "../facts/value.ts";
import { type Invocation, input, print } from "./invocation.ts";

const GREP_OPTIONS =
  /^--(quiet|silent|extended|fixed|perl|basic|ignore|invert|only|count|line|word|max|regexp|file|color|colour|include|exclude|recursive|no-(messages|filename|heading|ignore)|with|binary|null|text|after|before|context|glob|type|hidden|pcre)/;

export function grep(call: Invocation): Result {
  const { reader, process, name, args, site } = call;
  const valued = "-e -f -m -A -B -C --regexp --file --include --exclude --exclude-dir";
  const stray = args
    .slice(0, args.findIndex(({ text }) => text === "--" || /^-\w*e$/.test(text)) >>> 0)
    .find(({ value }) => textsOf(value).some(({ text }) => /^--./.test(text) && !GREP_OPTIONS.test(text)));
  const options = readOptions(
    args.filter((arg) => arg !== stray),
    { valued },
  );
  const given = [...(stray ? [stray] : []), ...options.values("-e --regexp").map((text) => optionValue(text, site))];
  const lists = options.values("-f --file").map((text) => readData(reader, process, optionValue(text, site).value));
  const written = given.length + lists.length > 0 ? given : options.operands.splice(0, 1);
  const patterns = union([...written.map((arg) => arg.value), ...lists]);
  const recurses = options.has("-r -R") && options.operands.length === 0;
  const subject = recurses || options.operands.length > 0 ? searched(call, options.operands) : input(call, []);

  const perl = name === "rg" || options.has("-P --perl-regexp");
  const extended = perl || name === "egrep" || options.has("-E --extended-regexp");
  const fixed = name === "fgrep" || options.has("-F --fixed-strings");
  const found = reader.test({
    subject,
    relation: fixed ? "contains" : extended ? "regex" : "basic-regex",
    patterns,
    site: written[0]?.site ?? site,
    tool: fixed ? "grep -F" : perl ? "grep -P" : extended ? "grep -E" : "grep",
    ignoresCase: options.has("-i --ignore-case"),
    command: site,
    asOption: stray !== undefined,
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
    for (const path of pathsOf(call.process, file.value)) call.reader.facts.watchedFiles.add(path);
  return UNKNOWN;
}
