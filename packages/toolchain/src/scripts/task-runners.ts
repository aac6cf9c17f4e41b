import { type Argument, matchesWildcard, quote, readOptions } from "@canarygate/shell";
import { anyGiven, type Call, entry, givenWords, isNotARun } from "../model/call.ts";
import type { ProjectReader } from "../model/check.ts";
import { purposeOf } from "../table/script-names.ts";
import type { Delegation, Task } from "./delegation.ts";
import { runScript } from "./package-managers.ts";
import { nearestPackage } from "./packages.ts";

const MAX_TASKS = 32;

/** Runners whose tasks are judged by name alone, with the subcommand that may come before the name. */
const BY_NAME: Record<string, RegExp> = {
  composer: /^(run(-script)? )?(?!validate|exec)/,
  deno: /^task /,
  grunt: /^/,
  gulp: /^/,
  hatch: /^run /,
  inv: /^/,
  invoke: /^/,
  mage: /^/,
  mise: /^(run|r) /,
  moon: /^run /,
  pdm: /^run /,
  pipenv: /^run /,
  pixi: /^run /,
  poe: /^/,
  rake: /^/,
  rush: /^/,
  task: /^/,
};

/** Monorepo tools, script combiners, and runners with task files that we don't read. */
export function runTaskRunner(call: Call, files: ProjectReader): Delegation {
  switch (call.program) {
    case "turbo":
    case "lerna":
    case "nx":
      return runAcrossWorkspace(call, files);
    case "npm-run-all":
    case "run-s":
    case "run-p": {
      const scripts = [...(nearestPackage(call.folder, files)?.scripts.keys() ?? [])];
      const patterns = readOptions(call.args).operands.slice(0, MAX_TASKS);
      const names = patterns.flatMap(({ text }) =>
        text.includes("*") ? scripts.filter((name) => matchesWildcard(text, name)) : text,
      );
      return names.map((name) => ({ source: `npm run ${quote(name)}`, folder: call.folder }));
    }
    case "concurrently": {
      const { operands, has } = readOptions(call.args, {
        valued: "-n --names -c --prefix-colors -p --prefix -s --success",
      });
      const sources = operands.map(({ text }) => text.replace(/^(npm|pnpm|yarn|bun):/, "run-s "));
      const carriesOn = sources.length > 1;
      return sources.map((source) => ({ source, folder: call.folder, statusIgnored: has("-s --success"), carriesOn }));
    }
    case "tox":
    case "nox":
      return runSessions(call);
    default:
      return runByName(call);
  }
}

function runAcrossWorkspace({ program, args, folder }: Call, files: ProjectReader): Task[] {
  const filter = "--filter -F --scope -p --projects";
  const { operands, values } = readOptions(args, {
    valued: `${filter} -t --target --targets --base --head --concurrency`,
  });
  const words = operands.map(({ text }) => text);
  if (isNotARun(args) || anyGiven(givenWords(args), "--dry --graph") || words[0] === "watch") return [];
  const filters = values(filter).flatMap(({ text }) => text.split(","));
  const names =
    program === "nx"
      ? nxTargets(words, values("-t --target --targets"), filters)
      : words.filter((word) => word !== "run");
  return names.slice(0, MAX_TASKS).flatMap((name) => {
    const tasks = runScript({ name, args: [], folder, filters }, files);
    // Nx also has targets that are no package scripts.
    return tasks.map((task) => ({ ...task, missing: program !== "nx" && task.missing }));
  });
}

/** `nx run-many -t a b`, `nx run app:a` or `nx a app`. Adds the project that it names to `filters`. */
function nxTargets([first = "", ...rest]: string[], listed: Argument[], filters: string[]): string[] {
  if (listed.length > 0) return [...listed.flatMap(({ text }) => text.split(",")), ...rest];
  if (first === "run") {
    const [project = "", target = ""] = rest[0]?.split(":") ?? [];
    filters.push(project);
    return [target];
  }
  filters.push(...rest.slice(0, 1));
  return [first.replace(/^affected:/, "")];
}

/** `tox -e lint` is no test run. Sessions with other names, such as `py312`, are left to the tools' table. */
function runSessions({ args, folder }: Call): Delegation {
  const option = "-e -s --session --sessions";
  const names = readOptions(args, { valued: option })
    .values(option)
    .flatMap(({ text }) => text.split(","));
  const isOther = (name: string) => /^(docs?|dev|clean|release)$/.test(name) || (purposeOf(name) ?? "test") !== "test";
  if (!names.some(isOther) || isNotARun(args)) return undefined;
  return names.map((name) => ({ name: isOther(name) ? name : "test", folder }));
}

function runByName({ program, args, folder }: Call): Delegation {
  const prefix = entry(BY_NAME, program);
  if (!prefix) return undefined;
  const line = readOptions(args)
    .operands.slice(0, 2)
    .map(({ text }) => text)
    .join(" ");
  const name = line === "" && program === "rake" ? "test" : (line.replace(prefix, "").split(" ")[0] ?? "");
  if (!prefix.test(line) || !purposeOf(name)) return undefined;
  const onlyLists = isNotARun(args) || anyGiven(givenWords(args), "-n --dry -l -T --tasks --summary --status");
  return onlyLists ? [] : [{ name, folder }];
}
