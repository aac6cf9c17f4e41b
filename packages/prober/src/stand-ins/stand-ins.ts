import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import type { Reading } from "@canarygate/scanner";
import { findProgram, searchPath } from "../isolation/programs.ts";
import type { Environment, FileChange, Isolation, Workspace } from "../isolation/workspace.ts";
import {
  CHECKS,
  INSTALLERS,
  INTERPRETERS,
  LAUNCHERS,
  PACKAGE_MANAGERS,
  REMOTE,
  SILENCED,
  TEST_SCRIPT,
  TOOLCHAINS,
} from "./programs.ts";
import { standInScript, VARIABLES } from "./scripts.ts";

/** Keeps the user's tests, builds and installs from running, and lets a probe choose whether checks pass. */
export interface StandIns {
  /** `env` with the stand-ins ahead of the real programs. */
  environment(env: Environment, use: StandInUse): Environment;
  /** Replacements for the checks that a hook starts by their path, such as `./gradlew`. */
  files(reading: Reading, startDir: string): FileChange[];
}

export interface StandInUse {
  workspace: Workspace;
  reading: Reading;
  checks?: "pass" | "fail";
}

export interface StandInCalls {
  checks: string[];
  /** Programs that would have reached outside the machine. */
  remote: string[];
}

const ON_THE_PATH = [CHECKS, Object.keys(TOOLCHAINS), PACKAGE_MANAGERS, LAUNCHERS, INSTALLERS, REMOTE, SILENCED].flat();

/** Only installed programs get one: a stand-in for a missing program would hide that it is missing. */
export function installStandIns(isolation: Isolation, env: Environment): StandIns {
  const install = (folderName: string, names: readonly string[]) => {
    const folder = join(isolation.shelf, folderName);
    mkdirSync(folder, { recursive: true });
    for (const name of names) {
      const real = findProgram(name, searchPath(env));
      const script = real && standInScript(name, real);
      if (script) writeFileSync(join(folder, name), script, { mode: 0o755 });
    }
    return folder;
  };
  const programs = install("programs", ON_THE_PATH);
  const interpreters = install("interpreters", INTERPRETERS);

  return {
    environment: (base, { workspace, reading, checks }) => ({
      ...base,
      // An interpreter's stand-in slows every start, so only a hook that runs tests through one gets it.
      PATH: [programs, ...(testsThroughInterpreter(reading) ? [interpreters] : []), base.PATH].join(delimiter),
      [VARIABLES.checks]: checks ?? "pass",
      [VARIABLES.traces]: workspace.traces,
      [VARIABLES.own]: `/${ownScripts(reading).join("/")}/`,
    }),
    files: (reading, startDir) =>
      checksByPath(reading, startDir).flatMap((path) => [
        { path, text: null },
        {
          path,
          text: standInScript(CHECKS.includes(basename(path)) ? basename(path) : "unittest", "true"),
          executable: true,
        },
      ]),
  };
}

/** Which stand-ins were called since this was last asked. */
export function takeStandInCalls(workspace: Workspace): StandInCalls {
  const traces = existsSync(workspace.traces) ? readdirSync(workspace.traces) : [];
  const take = (prefix: string) =>
    traces
      .filter((name) => name.startsWith(prefix))
      .map((name) => {
        rmSync(join(workspace.traces, name), { recursive: true, force: true });
        return name.slice(prefix.length);
      });
  return { checks: take("check."), remote: take("remote.") };
}

function ownScripts(reading: Reading): string[] {
  return reading.sources.flatMap(({ file, language }) =>
    file && language !== "data" && !isTestScript(file, reading) && takesPart(file, reading) ? [basename(file)] : [],
  );
}

/** Whether a file reads the event or refuses, as the hook itself does and the checks that it calls don't. */
function takesPart(file: string, reading: Reading): boolean {
  const text = reading.sources.find((source) => source.file === file)?.text ?? "";
  const refuses = reading.refusals.some((site) => site.position.file === file && /exit-2|json/.test(site.kind));
  return refuses || /tool_input|stop_hook_active|hook_event_name|stdin|readFileSync\(0/.test(text);
}

function isTestScript(file: string, reading: Reading): boolean {
  return TEST_SCRIPT.test(basename(file)) && !takesPart(file, reading);
}

function testsThroughInterpreter(reading: Reading): boolean {
  return reading.commands.some(
    ([program = "", first = "", second = ""]) =>
      INTERPRETERS.includes(basename(program)) &&
      (first === "--test" || (first === "-m" && CHECKS.includes(second)) || TEST_SCRIPT.test(basename(first))),
  );
}

function checksByPath(reading: Reading, startDir: string): string[] {
  const paths = reading.commands
    .map(([program = "", script = ""]) => (/^(?:ba|z)?sh$/.test(program) ? `./${script}`.replace(".//", "/") : program))
    .filter((word) => word.includes("/"))
    .map((word) => resolve(startDir, word));
  const isCheck = (path: string) => CHECKS.includes(basename(path)) || isTestScript(path, reading);
  return [...new Set(paths)].filter((path) => isCheck(path) && !takesPart(path, reading) && existsSync(path));
}
