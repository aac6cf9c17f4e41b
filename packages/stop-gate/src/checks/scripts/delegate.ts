import type { Call } from "../call.ts";
import type { ProjectReader } from "../model.ts";
import type { Delegation } from "./delegation.ts";
import { interpret, runFile } from "./interpreters.ts";
import { runJust } from "./just.ts";
import { launch } from "./launchers.ts";
import { runMake } from "./make.ts";
import { runPackageManager } from "./package-managers.ts";
import { runTaskRunner } from "./task-runners.ts";

/** What a command runs on its caller's behalf, if it is a launcher, a script runner or a script. */
export function delegate(call: Call, files: ProjectReader): Delegation {
  if (call.program === "make") return runMake(call, files);
  if (call.program === "just") return runJust(call, files);
  // By path, but not the system's own `/usr/bin/test`.
  const isFile = call.path.includes("/") && !/^\/(usr|bin)\//.test(call.path);
  return (
    runTaskRunner(call, files) ??
    launch(call) ??
    runPackageManager(call, files) ??
    interpret(call, files) ??
    (isFile ? runFile(call, files) : undefined)
  );
}
