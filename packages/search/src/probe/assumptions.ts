import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { FileChange } from "@canarygate/sandbox";
import type { Assumptions } from "../evidence/observation.ts";
import type { Start } from "../launch/launch-hook.ts";

function standIn(refuse = false): string {
  const ending = refuse ? `echo '{"decision":"block","reason":"'"$why"'"}'; exit 2` : "exit 1";
  return `#!/bin/sh\nwhy="canarygate stands in for this program"\necho "$why" >&2\n${ending}\n`;
}

const isPath = (program: string) => program.includes("/");

/** The assumed programs that a hook starts by their path. */
export function assumedFiles({ programs = [], refuse }: Assumptions, startDir: string): FileChange[] {
  return programs.filter(isPath).flatMap((program) => [
    { path: resolve(startDir, program), text: null },
    { path: resolve(startDir, program), text: standIn(refuse), executable: true },
  ]);
}

/** Gives a launch the assumed variables, and the assumed programs that it looks for on the PATH. */
export function assumedStart(
  { variables, programs = [], refuse }: Assumptions,
  { launch, payload }: Start,
  shelf: string,
): Start {
  const folders = programs
    .filter((program) => !isPath(program))
    .map((program) => {
      const folder = join(shelf, "assumed", `${program}.${Boolean(refuse)}`);
      if (mkdirSync(folder, { recursive: true }))
        writeFileSync(join(folder, program), standIn(refuse), { mode: 0o755 });
      return folder;
    });
  const env = { ...launch.env, ...variables, PATH: [...folders, launch.env.PATH].join(delimiter) };
  return { payload, launch: { ...launch, env } };
}
