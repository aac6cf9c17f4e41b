import { dirname, join } from "node:path";
import type { Hook, Launch } from "@canarygate/hosts";
import { programName } from "@canarygate/shell";
import type { Source } from "../model/reading.ts";
import { argumentOf } from "../start/argument.ts";
import { languageOfInterpreter } from "../start/interpreters.ts";
import { runScript } from "../start/scripts.ts";
import { startProgram } from "../start/start.ts";
import { loadData } from "../trace/data.ts";
import type { Facts } from "../trace/facts.ts";
import type { Process } from "../trace/process.ts";
import { type Site, type Unit, wholeOf } from "../trace/site.ts";
import { type Surroundings, Tracer } from "../trace/tracer.ts";
import { textValue } from "../trace/value.ts";
import { Variables } from "../trace/variables.ts";

const RULES_FILE = /^[\w./-]+\.(txt|json|jsonc|ya?ml|toml|conf|list)$/;

/** Follows a hook from its launch, without running anything. */
export function followHook(hook: Hook, launch: Launch | undefined, around: Surroundings): Facts {
  const tracer = new Tracer(around);
  const { facts } = tracer;
  const command: Source = { language: launch ? "shell" : "other", text: hook.command };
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
    const result = start(tracer, process, command, launch);
    for (const exit of result?.status ?? []) exit.reaches = true;
    if (!result) facts.complete = false;
  } catch (error) {
    // The stack overflowed on code that nests absurdly. What was gathered until then still holds.
    if (!(error instanceof RangeError)) throw error;
    facts.complete = false;
  }
  loadNamedRules(tracer);
  return facts;
}

function start(
  tracer: Tracer,
  process: Process,
  command: Source,
  { program, args, shellCommand }: Launch,
): ReturnType<typeof runScript> {
  if (shellCommand !== undefined) {
    const language = languageOfInterpreter(programName(program)) ?? "shell";
    return runScript(
      tracer,
      process,
      { unit: commandUnit(command, shellCommand), language, interpreter: program, how: "command" },
      [],
    );
  }
  const site: Site = { ...wholeOf(command), exact: false };
  return startProgram(
    tracer,
    process,
    [program, ...args].map((word) => argumentOf(textValue(word, site), site)),
    site,
  );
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
function loadNamedRules(tracer: Tracer): void {
  const { facts, around } = tracer;
  for (const { text, site } of [...facts.literals]) {
    const script = site.source.language === "data" ? undefined : site.source.file;
    if (
      !script ||
      !RULES_FILE.test(text) ||
      /settings|package|hooks\.json/.test(text) ||
      dirname(script) === around.projectRoot
    )
      continue;
    const file = ["", "config", "rules"]
      .map((folder) => join(dirname(script), folder, text))
      .find((path) => around.files.isFile(path));
    if (file && !facts.sources.some((source) => source.file === file)) loadData(tracer, file);
  }
}
