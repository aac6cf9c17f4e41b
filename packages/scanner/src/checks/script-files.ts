import { basename } from "node:path";
import { languageOfFile, languageOfInterpreter, type Script, type Start } from "@canarygate/scripts";
import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { type Check, fault, replace, shown } from "./fault.ts";

const PROGRAMS: Record<string, string> = { shell: "bash", python: "python3", javascript: "node" };

/** Scripts that exist, but are saved or started in a way that breaks them. */
export const checkScriptFiles: Check = (subject) => [
  ...subject.facts.starts.flatMap((start) => size(subject, start) ?? []),
  ...subject.facts.scripts.flatMap((script) => {
    const { file } = script.unit;
    if (!file || script.how === "inline" || script.how === "command") return [];
    return [nesting, lineEndings, shebang, interpreter].flatMap((check) => check(subject, script, file) ?? []);
  }),
];

const isAlwaysRun = ({ branch, how }: Script) => branch.parent === undefined && how !== "loaded";

function size(subject: Subject, { file, how, site }: Start): Fault | undefined {
  // A program that is started by its path may be a binary, which is never read.
  if (!file || how === "path" || (how === "direct" && !languageOfFile(file))) return undefined;
  const content = subject.files.read(file);
  if (content.status !== "unreadable" || content.why !== "too-large") return undefined;
  const args = { path: shown(subject, file), cause: content.cause };
  return fault(subject, "script-past-limit", args, { site, certain: true });
}

function nesting(subject: Subject, { unit, language, startedAt }: Script, file: string): Fault | undefined {
  if (language !== "shell" || !subject.files.shell(unit.text).limit) return undefined;
  const args = { path: shown(subject, file), cause: "it is nested too deeply" };
  return fault(subject, "script-past-limit", args, { site: startedAt, certain: true });
}

function lineEndings(subject: Subject, script: Script, file: string): Fault | undefined {
  const { unit, how, language } = script;
  const inShebang = how === "direct" && /^#!.*\r\n/.test(unit.text) && !/^#!.* -S/.test(unit.text);
  if (subject.files.platform === "win32" || !(inShebang || (language === "shell" && unit.text.includes("\r\n"))))
    return undefined;
  const mend = [...unit.text.matchAll(/\r(?=\n)/g)].map(({ index }) =>
    replace(unit.locate({ start: index, end: index + 1 }), ""),
  );
  const breaksSyntax = inShebang || /\b(then|do|in|fi|done|esac)\r\n/.test(unit.text);
  return fault(
    subject,
    "script-crlf",
    { path: shown(subject, file) },
    { site: unit.locate({ start: 0, end: 0 }), certain: breaksSyntax && isAlwaysRun(script), mend },
  );
}

function shebang(subject: Subject, script: Script, file: string): Fault | undefined {
  const { unit, how, language, namedAt } = script;
  const content = subject.files.read(file);
  const isUtf16 = content.status === "read" && content.encoding.startsWith("utf-16");
  const hasMark = isUtf16 || (content.status === "read" && content.bom);
  const isSound = language === "shell" ? !hasMark : namedAt && !hasMark;
  if (how !== "direct" || isSound || subject.files.platform === "win32") return undefined;
  const line = `#!/usr/bin/env ${PROGRAMS[language]}`;
  const site = unit.locate({ start: 0, end: 0 });
  const args = { path: shown(subject, file), line, hidden: /^#!/m.test(unit.text) };
  return fault(subject, "shebang-missing", args, {
    site,
    // Behind a UTF-8 mark, a shell script still runs, though maybe in another shell.
    certain: isAlwaysRun(script) && (language !== "shell" || isUtf16),
    // An experiment saves the text anew, without the mark.
    ...(hasMark ? { experiment: [replace(site, "")] } : { mend: [replace(site, `${line}\n`)] }),
  });
}

/** The language that a file is written in, where its name and first line leave no doubt. */
export function writtenIn({ unit }: Script): string | undefined {
  const named = /^#!\s*(?:\S*env\s+)?(\S+)/.exec(unit.text)?.[1];
  return named ? languageOfInterpreter(basename(named)) : languageOfFile(unit.file ?? "");
}

function interpreter(subject: Subject, script: Script, file: string): Fault | undefined {
  const language = writtenIn(script);
  const instead = language && PROGRAMS[language];
  if (script.how !== "interpreted" || !instead || language === script.language) return undefined;
  const args = { path: shown(subject, file), interpreter: script.interpreter, instead };
  const certain = isAlwaysRun(script) && language === languageOfFile(file) && script.unit.text.startsWith("#!");
  return fault(subject, "wrong-interpreter", args, {
    site: script.namedAt,
    certain,
    mend: [replace(script.namedAt, instead)],
  });
}
