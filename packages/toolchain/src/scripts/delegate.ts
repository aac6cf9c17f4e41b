import type { Argument } from "@canarygate/shell";
import { type Call, resolvePath, toSource } from "../model/call.ts";
import type { ProjectReader } from "../model/check.ts";
import { launchedBy } from "../table/launchers.ts";
import type { Delegation } from "./delegation.ts";
import { runGitHook, runLintStaged } from "./git-hooks.ts";
import { interpret, runFile } from "./interpreters.ts";
import { runJust } from "./just.ts";
import { runMake } from "./make.ts";
import { runPackageManager } from "./package-managers.ts";
import { runTaskRunner } from "./task-runners.ts";

/** What a command runs on its caller's behalf, if it is a launcher, a script runner or a script. */
export function delegate(call: Call, files: ProjectReader): Delegation {
  if (call.program === "make") return runMake(call, files);
  if (call.program === "just") return runJust(call, files);
  if (call.program === "git") return runGitHook(call, files);
  if (call.program === "lint-staged") return runLintStaged(call, files);
  // By path, but not the system's own `/usr/bin/test`.
  const isFile = call.path.includes("/") && !/^\/(usr|bin)\//.test(call.path);
  return (
    runTaskRunner(call, files) ??
    runPackageManager(call, files) ??
    launch(call) ??
    interpret(call, files) ??
    (isFile ? runFile(call, files) : undefined)
  );
}

function launch({ program, args, folder }: Call): Delegation {
  const launched = launchedBy(program, args);
  if (!launched) return undefined;
  if (launched.script) return [{ source: launched.script.text, folder }];
  // Through `env`, since some launchers take `NAME=value` before the command.
  const source = `env ${toSource(program === "rtk" ? withoutRtkVerb(launched.words) : launched.words)}`;
  return launched.words.length > 0
    ? [{ source, folder: resolvePath(folder, launched.folder), container: launched.container }]
    : [];
}

/** `rtk lint` runs the linter that follows it, or else ESLint. */
function withoutRtkVerb(words: Argument[]): Argument[] {
  const [verb, ...rest] = words;
  if (verb?.text !== "lint") return words;
  return /^(eslint|biome|ruff|pylint|mypy|npx|npm|pnpm|yarn|bunx?)$/.test(rest[0]?.text ?? "")
    ? rest
    : [{ ...verb, text: "eslint" }, ...rest];
}
