import { atomsOf, HOLE, type Test, textsOf, wholeOf } from "@canarygate/scripts";
import type { Fault } from "../model/fault.ts";
import { findMisreadings } from "../reading/misread.ts";
import type { Subject } from "../reading/subject.ts";
import { inputsOf, patternsOf } from "../reading/suppose.ts";
import { type Check, fault, isGate, neverRefuses, replace, shown } from "./fault.ts";

/** Patterns that can't match what they are meant to, and lists of patterns that aren't there. */
export const checkPatterns: Check = (subject) =>
  isGate(subject) ? [...misread(subject), ...unloaded(subject), ...carriageReturns(subject)] : [];

function misread(subject: Subject): Fault[] {
  const misreadings = findMisreadings(subject.facts);
  const isVoid = (test: Test) => inputsOf(test).length > 0 && misreadings.get(test)?.size === patternsOf(test)?.length;
  const certain = neverRefuses(subject, (test) => (misreadings.has(test) && isVoid(test) ? false : undefined));
  return [...misreadings].flatMap(([test, atoms]) =>
    [...atoms].map(([{ site = test.site }, { cause, kind, meant: pattern }]) => {
      const details = { site, certain };
      if (cause === "escape")
        return fault(subject, "regex-escape-lost", { pattern, language: site.source.language }, details);
      if (cause === "bar") return fault(subject, "alternatives-in-variable", {}, details);
      if (kind === "string") return fault(subject, "pattern-in-wrong-case", { pattern }, details);
      return fault(subject, "pattern-read-as-text", { pattern, kind }, details);
    }),
  );
}

/** A shell keeps the carriage return at the end of each line that it reads from a list. */
function carriageReturns(subject: Subject): Fault[] {
  const { tests, sources } = subject.facts;
  const lists = tests
    .filter(({ site }) => site.source.language === "shell")
    .flatMap(({ patterns }) => atomsOf(patterns, "data"));
  return sources.flatMap((source) => {
    const list = lists.find(({ file }) => file === source.file && !file.endsWith(".json"));
    if (!list || !source.text.includes("\r\n") || subject.files.platform === "win32") return [];
    const site = wholeOf(source);
    const experiment = [replace(site, source.text.replaceAll("\r\n", "\n"))];
    return fault(
      subject,
      "pattern-file-crlf",
      { path: shown(subject, list.file) },
      { site, certain: false, experiment },
    );
  });
}

function unloaded(subject: Subject): Fault[] {
  const { writtenFiles, commands } = subject.facts;
  const isMade = (file: string) =>
    writtenFiles.has(file) ||
    commands.some(([program = "", ...words]) => /^(cp|curl|wget|tee)$/.test(program) && words.includes(file));
  const missingList = ({ subject: tested, patterns }: Test) =>
    atomsOf(tested, "input").length > 0 && textsOf(patterns).every(({ text }) => text.includes(HOLE))
      ? atomsOf(patterns, "data").find(({ missing, file }) => missing && !isMade(file))
      : undefined;
  const certain = neverRefuses(subject, (test) => (missingList(test) ? false : undefined));
  // Beside rules that work, such a list is most likely an optional one.
  return subject.facts.tests.flatMap((test) => {
    const list = certain ? missingList(test) : undefined;
    return list
      ? fault(subject, "pattern-file-missing", { path: shown(subject, list.file) }, { site: test.site, certain })
      : [];
  });
}
