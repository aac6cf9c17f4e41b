import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Place } from "./place.ts";
import { ROOT } from "./workspace.ts";

/** The built CLI. `pnpm test` builds it first, and `pnpm build:cli` does so alone. */
export const CLI = join(ROOT, "packages/cli/dist/bin.js");

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  stdin?: string;
  env?: Record<string, string | undefined>;
}

/** Runs a program in a place, with no more of this process's environment than `options.env` passes on. */
export function execute(
  place: Pick<Place, "cwd" | "env">,
  [program = "", ...args]: string[],
  options: RunOptions = {},
): Result {
  const env = { ...place.env, ...options.env };
  const result = spawnSync(program, args, {
    cwd: place.cwd,
    env,
    input: options.stdin,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  if (result.status === null && result.error) throw result.error;
  return { code: result.status, stdout: result.stdout, stderr: result.stderr };
}

export function canarygate(place: Place, args: string[], options?: RunOptions): Result {
  return execute(place, [process.execPath, CLI, ...args], options);
}
