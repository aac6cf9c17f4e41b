import { readGrep } from "@canarygate/shell";
import { type Argument, optionValue } from "../facts/argument.ts";
import { MAYBE, not } from "../facts/branch.ts";
import { pathsOf, readData } from "../facts/data.ts";
import { influencedBy } from "../facts/operations.ts";
import { deviceStream } from "../facts/process.ts";
import type { Result } from "../facts/result.ts";
import { atomsOf, textsOf, UNKNOWN, union, type Value } from "../facts/value.ts";
import { type Invocation, input, print } from "./invocation.ts";

const GREP_OPTIONS =
  /^--(quiet|silent|extended|fixed|perl|basic|ignore|invert|only|count|line|word|max|regexp|file|color|colour|include|exclude|recursive|no-(messages|filename|heading|ignore)|with|binary|null|text|after|before|context|glob|type|hidden|pcre|devices|directories|label)/;

export function grep(call: Invocation): Result {
  const { reader, process, name, args, site } = call;
  const stray = args
    .slice(0, args.findIndex(({ text }) => text === "--" || /^-\w*e$/.test(text)) >>> 0)
    .find(({ value }) => textsOf(value).some(({ text }) => /^--./.test(text) && !GREP_OPTIONS.test(text)));
  // A pattern that grep takes for an option is read as it was meant.
  const meant = args.flatMap((arg) => (arg === stray ? [{ ...arg, text: "-e" }, arg] : arg));
  const { options, files, relation, tool, ...given } = readGrep(name, meant);
  const written = given.patterns.map((text) => optionValue(text, site));
  const lists = given.patternFiles.map((text) => readData(reader, process, optionValue(text, site).value));
  const subject = options.has("-r -R") || files.length > 0 ? searched(call, files) : input(call, []);
  const found = reader.test({
    subject,
    relation,
    patterns: union([...written.map((arg) => arg.value), ...lists]),
    site: written[0]?.site ?? site,
    tool,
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
