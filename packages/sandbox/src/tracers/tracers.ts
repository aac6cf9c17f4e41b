import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findProgram, isWithin, readText, searchPath } from "@canarygate/files";
import type { Command, Isolation, Site, Workspace } from "../isolation/workspace.ts";
import { BASH_PRELOAD, instrumentShell } from "./bash-preload.ts";
import { jqRecorder } from "./jq-recorder.ts";
import { NODE_PRELOAD } from "./node-preload.ts";
import { PYTHON_PRELOAD, pythonStarter } from "./python-preload.ts";
import { readTrace } from "./read-trace.ts";
import { EVENT_KEYS_VARIABLE, TRACE_VARIABLE, type Trace } from "./trace.ts";

/** Records what bash, sh, Node, Bun and Python do. They are switched on by variables, so child processes are traced too. */
export interface Tracers {
  /** The same command, traced. JSON that has all of `eventKeys` is taken for the event. */
  around(command: Command, workspace: Workspace, eventKeys: readonly string[]): Command;
  /** What was recorded in this workspace since the last call, with the real project's paths. */
  take(workspace: Workspace): Trace;
}

const MAX_TRACE_BYTES = 32 << 20;
const LIBRARY = /\/(?:node_modules|\w+-packages|\.(?:pyenv|nvm|asdf|rbenv|volta|npm|bun|cache\/uv))\//;
const SYSTEM = /^\/(?:usr|etc|dev|proc)\//;

export function installTracers({ shelf }: Isolation, { project, env }: Pick<Site, "project" | "env">): Tracers {
  const isForeign = (path: string) =>
    LIBRARY.test(path) || path.startsWith(shelf) || (SYSTEM.test(path) && !isWithin(project, path));
  const folder = join(shelf, "tracers");
  const jq = findProgram("jq", searchPath(env));
  const pythons = ["python", "python3"].filter((name) => findProgram(name, searchPath(env)));
  const files = {
    "preload.bash": BASH_PRELOAD,
    "preload.cjs": NODE_PRELOAD,
    "sitecustomize.py": PYTHON_PRELOAD,
    sh: '#!/bin/sh\nexec bash "$@"\n',
    ...(jq && { jq: jqRecorder(jq) }),
    ...Object.fromEntries(pythons.map((name) => [name, pythonStarter(name, folder)])),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, { mode: 0o755 });
  const fileIn = ({ traces }: Workspace) => join(traces, "trace");
  const first = (path?: string) => [folder, path].filter(Boolean).join(delimiter);

  return {
    around({ program, args, cwd, env }, workspace, eventKeys) {
      const isShell = /(?:^|\/)(?:ba|da|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? "");
      return {
        ...(isShell ? { program: "bash", args: args.with(1, instrumentShell(args[1] ?? "")) } : { program, args }),
        cwd,
        env: {
          ...env,
          [TRACE_VARIABLE]: fileIn(workspace),
          [EVENT_KEYS_VARIABLE]: eventKeys.join(" "),
          PATH: first(env.PATH),
          // An outermost bash with a socket for stdin reads the user's rc file in place of the preload.
          SHLVL: "5",
          BASH_ENV: join(folder, "preload.bash"),
          NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "preload.cjs"))} ${env.NODE_OPTIONS ?? ""}`,
          // Bun splits its options at spaces, whatever the quotes.
          ...(!folder.includes(" ") && { BUN_OPTIONS: `--preload=${join(folder, "preload.cjs")}` }),
          PYTHONPATH: first(env.PYTHONPATH),
        },
      };
    },
    take(workspace) {
      const text = readText(fileIn(workspace), MAX_TRACE_BYTES);
      rmSync(fileIn(workspace), { recursive: true, force: true });
      const trace = readTrace(workspace.outward(text ?? ""), isForeign);
      return trace.filter((event) => event.kind !== "path" || !event.path.startsWith(shelf));
    },
  };
}
