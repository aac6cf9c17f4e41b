import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { findProgram, searchPath } from "@canarygate/files";
import { CHECK_PROGRAMS, LAUNCHER_PROGRAMS, PACKAGE_MANAGERS, TOOLCHAINS } from "@canarygate/toolchain";
import type { Environment, FileChange, Isolation, Workspace } from "../isolation/workspace.ts";
import { INSTALLERS, INTERPRETERS, REMOTE, SILENCED } from "./programs.ts";
import { standInScript, VARIABLES } from "./scripts.ts";

/** Keeps the user's tests, builds and installs from running, and lets a probe choose whether checks pass. */
export interface StandIns {
  /** `env` with the stand-ins ahead of the real programs. */
  environment(env: Environment, use: StandInUse): Environment;
  /** Replacements for the checks that a hook starts by their path, such as `./gradlew`. */
  files(paths: readonly string[]): FileChange[];
}

export interface StandInUse {
  workspace: Workspace;
  needs: StandInNeeds;
  checks?: "pass" | "fail";
}

/** Tells a hook's own scripts, which must run, from the project's checks that it starts, which must not. */
export interface StandInNeeds {
  ownScripts: readonly string[];
  /** The project's checks that the hook gives to an interpreter. */
  checkScripts: readonly string[];
  testsThroughInterpreter: boolean;
  /** It starts a test runner through Python's `sys.executable`. */
  testsWithOwnPython: boolean;
}

export interface StandInCalls {
  checks: string[];
  /** Programs that would have reached outside the machine. */
  remote: string[];
  /** Tasks that could not run, such as `npm lint` in a project with no such script. */
  unavailable: string[];
}

const ON_THE_PATH = [
  CHECK_PROGRAMS,
  Object.keys(TOOLCHAINS),
  PACKAGE_MANAGERS,
  LAUNCHER_PROGRAMS,
  INSTALLERS,
  REMOTE,
  SILENCED,
].flat();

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
  // Python loads this at its start. It leads a hook that runs tests with its own interpreter to the stand-in.
  const python = JSON.stringify(join(interpreters, "python3"));
  writeFileSync(join(interpreters, "sitecustomize.py"), `import sys\nsys.executable = ${python}\n`);

  return {
    environment: (base, { workspace, needs, checks }) => ({
      ...base,
      // An interpreter's stand-in slows every start, so only a hook that runs tests through one gets it.
      PATH: [programs, ...(needs.testsThroughInterpreter ? [interpreters] : []), base.PATH].join(delimiter),
      ...(needs.testsWithOwnPython && {
        PYTHONPATH: [interpreters, base.PYTHONPATH].filter(Boolean).join(delimiter),
      }),
      [VARIABLES.checks]: checks ?? "pass",
      [VARIABLES.traces]: workspace.traces,
      [VARIABLES.own]: betweenSlashes(needs.ownScripts),
      [VARIABLES.checkScripts]: betweenSlashes(needs.checkScripts),
    }),
    files: (paths) =>
      paths.flatMap((path) => [
        { path, text: null },
        { path, text: checkStandIn(path), executable: true },
      ]),
  };
}

/** The text that takes the place of a check at this path. */
export function checkStandIn(path: string): string {
  return standInScript(CHECK_PROGRAMS.includes(basename(path)) ? basename(path) : "unittest", "true") ?? "";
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
  return { checks: take("check."), remote: take("remote."), unavailable: take("unavailable.") };
}

function betweenSlashes(files: readonly string[]): string {
  return `/${files.map((file) => basename(file)).join("/")}/`;
}
