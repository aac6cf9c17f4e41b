import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { type Hook, hostNamed } from "@canarygate/hosts";
import type { FileChange } from "@canarygate/sandbox";
import type { Start } from "../launch-hook.ts";
import type { Assumptions } from "../observation/observation.ts";

const WHY = "canarygate stands in for this program";

/** One that refuses does so in every way that the hook's host knows, as the hook may pass either of them on. */
function standIn({ host: name, event }: Hook, answer: Assumptions["answer"]): string {
  // Every interpreter takes this for a script that does nothing.
  if (answer === "pass") return "#!/bin/sh\n";
  const host = hostNamed(name);
  const ending = answer
    ? `echo '${JSON.stringify(host.refusal(event, WHY)?.json ?? {})}'; exit ${host.refusalExit}`
    : "exit 1";
  return `#!/bin/sh\necho "${WHY}" >&2\n${ending}\n`;
}

const isPath = (program: string) => program.includes("/");

/** The assumed programs that a hook starts by their path. */
export function assumedFiles({ programs = [], answer }: Assumptions, hook: Hook, startDir: string): FileChange[] {
  return programs.filter(isPath).flatMap((program) => [
    { path: resolve(startDir, program), text: null },
    { path: resolve(startDir, program), text: standIn(hook, answer), executable: true },
  ]);
}

/** Gives a launch the assumed variables, and the assumed programs that it looks for on the PATH. */
export function assumedStart(
  { variables, programs = [], answer }: Assumptions,
  hook: Hook,
  { launch, payload }: Start,
  shelf: string,
): Start {
  const folders = programs
    .filter((program) => !isPath(program))
    .map((program) => {
      const folder = join(shelf, "assumed", `${program}.${answer}.${hook.host}.${hook.event}`);
      if (mkdirSync(folder, { recursive: true }))
        writeFileSync(join(folder, program), standIn(hook, answer), { mode: 0o755 });
      return folder;
    });
  const env = { ...launch.env, ...variables, PATH: [...folders, launch.env.PATH].join(delimiter) };
  return { payload, launch: { ...launch, env } };
}
