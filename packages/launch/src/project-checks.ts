import { existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { once } from "@canarygate/files";
import { isRefusalExit, vocabulary } from "@canarygate/hosts";
import { INTERPRETERS, type StandInNeeds } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";
import type { Source } from "@canarygate/scripts";
import { CHECK_PROGRAMS } from "@canarygate/toolchain";

/** Tells a hook's own scripts, which must run, from the project's checks that it starts, which must not. */

const { input, retry, event } = vocabulary.keys;
const READS_EVENT = new RegExp([...input, ...retry, ...event, "stdin", "readFileSync\\(0"].join("|"));
const LOCAL_FOLDERS = [".", "bin", "node_modules/.bin", ".venv/bin", "venv/bin", "vendor/bin"];
/** A project's own script for running its tests, such as `run-tests.sh` or `test.js`. */
const TEST_SCRIPT = /^(?:run[-_]?)?(?:all[-_]?)?(?:tests?|specs?)\.\w+$|[._](?:test|spec)\.\w+$|^test_\w+\.py$/;
/** A project's own script for its other checks, such as `scripts/verify.sh`. A hook's helper may have such a name too. */
const CHECK_SCRIPT = /^(?:run[-_]?)?(?:checks?|verify|validate|lint|typecheck|build|ci)(?:\.\w+)?$/;
/** A shell script with any of these may be a suite in itself, whatever it exits with. */
const HAS_TESTS = /^[^#\n]*(?:\b(?:if|for|while|case|diff|cmp|find)\b|\[ )/m;
const READS_INPUT = /\$\{?[1@*]|\$\(cat\)|\bjq\b|\bread -r|\bargv\b/;

export const standInNeeds: (reading: Reading) => StandInNeeds = once((reading) => ({
  ownScripts: ownScripts(reading),
  checkScripts: checksByInterpreter(reading),
  testsThroughInterpreter: testsThroughInterpreter(reading),
  testsWithOwnPython: testsWithOwnPython(reading),
}));

const readsEvent = once(({ text }: Source) => READS_EVENT.test(text));
const checksNamed = once(({ literals }: Reading) => {
  const named = new Set(literals.flatMap(({ text }) => text.split(/[\s/]/)));
  return CHECK_PROGRAMS.filter((name) => named.has(name));
});

function ownScripts(reading: Reading): string[] {
  return reading.sources.flatMap((source) =>
    source.file && source.language !== "data" && takesPart(source, reading) ? source.file : [],
  );
}

/** The scripts that it gives to an interpreter, as it names them. */
function checksByInterpreter(reading: Reading): string[] {
  return interpreterCalls(reading).flatMap(([script = ""]) => (isCheck(script, reading) ? script : []));
}

function testsThroughInterpreter(reading: Reading): boolean {
  return interpreterCalls(reading).some(
    ([first = "", second = ""]) =>
      first === "--test" || (first === "-m" && CHECK_PROGRAMS.includes(second)) || isCheck(first, reading),
  );
}

function testsWithOwnPython({ commands, sources }: Reading): boolean {
  const runsModule = ([, flag, module = ""]: string[]) => flag === "-m" && CHECK_PROGRAMS.includes(module);
  return commands.some(runsModule) && sources.some(({ language }) => language === "python");
}

/** Those that it starts by their path, or gives to a shell. */
export function checksByPath(reading: Reading, startDir: string): string[] {
  const paths = reading.commands.flatMap(([program = "", script = ""]) => {
    if (/^(?:ba|z)?sh$/.test(program)) return resolve(startDir, script);
    return program.includes("/") ? resolve(startDir, program) : [];
  });
  // Reading may not work out a path that is put together, so the project's copy of each check that it names is taken too.
  const local = (reading.modelled ? [] : checksNamed(reading)).flatMap((name) =>
    LOCAL_FOLDERS.map((folder) => resolve(startDir, folder, name)),
  );
  return [...new Set([...paths, ...local.filter(isFile)])].filter((path) => isCheck(path, reading) && existsSync(path));
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function interpreterCalls({ commands }: Reading): string[][] {
  return commands.flatMap(([program = "", ...args]) => (INTERPRETERS.includes(basename(program)) ? [args] : []));
}

function isCheck(path: string, reading: Reading): boolean {
  const name = basename(path);
  const source = reading.sources.find(({ file }) => file && basename(file) === name);
  if (source && takesPart(source, reading)) return false;
  if (CHECK_PROGRAMS.includes(name)) return true;
  // A stand-in that fails, for a script that can't, would prove a dead gate alive.
  const failure = reading.failures[source?.file ?? ""];
  const isEmptySuite = failure === "none" && source?.language === "shell" && !HAS_TESTS.test(source.text);
  if (TEST_SCRIPT.test(name)) return !isEmptySuite;
  return (
    CHECK_SCRIPT.test(name) && source !== undefined && (failure ?? "none") !== "none" && isCalledBlind(source, reading)
  );
}

/** Whether a script's name suggests that it checks the project. */
export function isCheckName(name: string): boolean {
  return /(?<![a-z])(?:check|verif|validat|lint|test|review|audit|scan|build|ci\b)/.test(name);
}

/** Whether a file reads the event or refuses, as the hook itself does and the checks that it calls don't. */
export function takesPart(source: Source, { refusals }: Reading): boolean {
  const refuses = refusals.some(({ position, kind }) => position.file === source.file && /exit-2|json/.test(kind));
  return refuses || readsEvent(source);
}

/** Whether another part of the hook calls this script, and tells it nothing of the event. */
function isCalledBlind(script: Source, { sources }: Reading): boolean {
  const entry = sources.find(
    ({ file, text }) =>
      file !== undefined || [...text.matchAll(/\bexit (\d+)/g)].some(([, code]) => isRefusalExit(Number(code))),
  );
  return script !== entry && !READS_INPUT.test(script.text);
}
