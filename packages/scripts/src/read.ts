import { dirname, join } from "node:path";
import type { Launch } from "@canarygate/hosts";
import { programName } from "@canarygate/shell";
import { argumentOf } from "./facts/argument.ts";
import { loadData } from "./facts/data.ts";
import type { Facts } from "./facts/facts.ts";
import { languageOfInterpreter, writtenIn } from "./facts/interpreters.ts";
import type { Process } from "./facts/process.ts";
import { Reader, type Surroundings } from "./facts/reader.ts";
import type { Result } from "./facts/result.ts";
import { type Site, type Unit, wholeOf } from "./facts/site.ts";
import type { Source } from "./facts/source.ts";
import { textValue } from "./facts/value.ts";
import { Variables } from "./facts/variables.ts";
import { fileUnit, runScript } from "./start/scripts.ts";
import { startProgram } from "./start/start.ts";

const RULES_FILE = /^(?!.*(settings|package|hooks\.json))[\w./-]+\.(txt|json|jsonc|ya?ml|toml|conf|list)$/;

type Launched = Pick<Launch, "program" | "args" | "shellCommand" | "cwd">;

/**
 * Reads a hook's command, and all that it starts, without running anything. `launch` is absent if it is no command.
 * `ran` lists files that a run has seen it load. Those that reading doesn't reach are read as scripts of their own.
 */
export function readCommand(
  text: string,
  launch: Launched | undefined,
  around: Surroundings,
  ran: readonly string[] = [],
): Facts {
  const reader = new Reader(around, { startProgram, runScript });
  const { facts } = reader;
  const command: Source = { language: launch ? "shell" : "other", text };
  facts.sources.push(command);
  if (!launch) return Object.assign(facts, { complete: false });

  const process: Process = {
    stdin: { kind: "event", reads: [] },
    stdout: "stdout",
    stderr: "stderr",
    folder: { path: launch.cwd, chosen: false },
    variables: new Variables(),
    args: [],
    shell: "sh",
    exits: [],
  };
  try {
    const result = start(reader, process, command, launch);
    for (const exit of result?.status ?? []) exit.reaches = true;
    if (!result) facts.complete = false;
    for (const file of ran) readDispatched(reader, process, file);
  } catch (error) {
    // The stack overflowed on code that nests absurdly. What was gathered until then still holds.
    if (!(error instanceof RangeError)) throw error;
    reader.pastLimit("it is nested too deeply", wholeOf(facts.sources.at(-1) ?? command));
  }
  loadNamedRules(reader);
  facts.feeds = facts.feeds.filter(({ excused }) => !excused);
  return facts;
}

function start(reader: Reader, process: Process, command: Source, launch: Launched): Result | undefined {
  const { program: interpreter, args, shellCommand } = launch;
  if (shellCommand !== undefined) {
    const [unit, language] = [commandUnit(command, shellCommand), languageOfInterpreter(programName(interpreter))];
    return runScript(reader, process, { unit, language: language ?? "shell", interpreter, how: "command" }, []);
  }
  const site: Site = { ...wholeOf(command), exact: false };
  const words = [interpreter, ...args].map((word) => argumentOf(textValue(word, site), site));
  return startProgram(reader, process, words, site);
}

function readDispatched(reader: Reader, process: Process, file: string): void {
  const text = reader.around.files.text(file);
  const language = text === undefined ? undefined : writtenIn({ text, file });
  const isRead = reader.facts.sources.some((source) => source.file === file && source.language !== "data");
  if (text === undefined || !language || isRead) return;
  const unit = fileUnit(reader, file, language, text);
  // How the launcher treats this script's answer is not known.
  reader.unmodelled(unit.locate({ start: 0, end: 0 }));
  const plan = { unit, language, interpreter: language === "shell" ? "bash" : "", how: "dispatched" } as const;
  const result = runScript(reader, { ...process, stdin: { kind: "event", reads: [] } }, plan, []);
  for (const exit of result?.status ?? []) exit.reaches = true;
}

/** The command as the shell gets it. What lies before or after the host's substitutions keeps its place. */
function commandUnit(source: Source, text: string): Unit {
  const written = source.text;
  const shift = written.length - text.length;
  return {
    text,
    locate({ start, end }) {
      const place = (offset: number) => {
        if (written.startsWith(text.slice(0, offset))) return offset;
        return written.endsWith(text.slice(offset)) ? offset + shift : undefined;
      };
      const [from, to] = text === written ? [start, end] : [place(start), place(end)];
      return from === undefined || to === undefined
        ? { ...wholeOf(source), exact: false }
        : { source, start: from, end: to, exact: true };
    },
  };
}

/** A rules file whose path is put together in a way that isn't followed is still found by its name, beside the script. */
function loadNamedRules(reader: Reader): void {
  const { facts, around } = reader;
  for (const { text, site } of [...facts.literals]) {
    const script = site.source.language === "data" ? undefined : site.source.file;
    if (!script || !RULES_FILE.test(text) || dirname(script) === around.projectRoot) continue;
    const file = ["", "config", "rules"]
      .map((folder) => join(dirname(script), folder, text))
      .find((path) => around.files.isFile(path));
    if (file && !facts.sources.some((source) => source.file === file)) loadData(reader, file);
  }
}
