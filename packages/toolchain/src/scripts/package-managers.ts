import { type Argument, type ParsedOptions, readOptions } from "@canarygate/shell";
import { type Call, entry, isNotARun, resolvePath, toSource } from "../model/call.ts";
import type { ProjectReader } from "../model/check.ts";
import { purposeOf } from "../table/script-names.ts";
import type { Delegation, Task } from "./delegation.ts";
import { nearestPackage, type Package, workspacePackages } from "./packages.ts";

interface Manager {
  folder: string;
  filter: string;
  /** Options that mean every package of the workspace. */
  all: string;
  /** Its own subcommands that could be taken for a script or a tool. */
  own: RegExp;
}

const MANAGERS: Record<string, Manager> = {
  npm: { folder: "--prefix -C", filter: "-w --workspace", all: "--workspaces --ws", own: /^(?!(t|tst|test)$)/ },
  pnpm: { folder: "-C --dir", filter: "-F --filter", all: "-r --recursive", own: /^(add|i|install|ci|env)$/ },
  yarn: { folder: "--cwd", filter: "--include", all: "-A --all", own: /^(add|install|check)$/ },
  bun: { folder: "--cwd", filter: "-F --filter", all: "--workspaces", own: /^(add|i|install|ci|test|build|x)$/ },
};
const OTHER_VALUED = "--loglevel --reporter --workspace-concurrency --package -j --jobs";

export interface ScriptCall {
  name: string;
  args: Argument[];
  folder: string | undefined;
  /** Present when it runs in the workspace's packages: those that match, or all if it is empty. */
  filters?: string[];
}

/** `npm test`, `pnpm --filter api run lint`, `yarn workspace api test`, `pnpm exec vitest`, `yarn jest`. */
export function runPackageManager(call: Call, files: ProjectReader): Delegation {
  const manager = entry(MANAGERS, call.program);
  if (!manager) return undefined;
  const { groups, verbs, filters, words } = readCall(call, manager);
  const has = (names: string) => groups.some((group) => group.has(names));
  const values = (names: string) => groups.flatMap((group) => group.values(names));
  const [first, ...args] = words;
  const folder = resolvePath(call.folder, values(manager.folder)[0]);
  if (has("--help -h --version -v --dry-run")) return [];
  if (!first || (verbs.length === 0 && manager.own.test(first.text))) return undefined;
  filters.push(...values(manager.filter).map(({ text }) => text));
  const members = filters.length > 0 ? workspacePackages(folder, filters, files).map((each) => each.folder) : [];
  const asProgram = (members.length > 0 ? members : [folder]).map((each) => ({
    source: toSource(words),
    folder: each,
  }));
  if (verbs.includes("exec") || verbs.includes("dlx")) return asProgram;

  const inWorkspace = filters.length > 0 || has(manager.all) || verbs.includes("workspaces");
  const name = verbs.length === 0 && /^(t|tst)$/.test(first.text) ? "test" : first.text;
  const scriptArgs = args[0]?.text === "--" ? args.slice(1) : args;
  const found = runScript({ name, args: scriptArgs, folder, ...(inWorkspace && { filters }) }, files);
  // pnpm and Yarn 1 stop at the first package to fail, or name the failures at the end.
  const goesOn = inWorkspace && (call.program === "npm" || call.program === "bun" || verbs.includes("foreach"));
  const tasks = goesOn && mayBeSeveral(found, filters) ? found.map((task) => ({ ...task, carriesOn: true })) : found;
  if (tasks.some(({ source }) => source !== undefined)) return tasks;
  if (has("--if-present") && tasks.some(({ missing }) => missing)) return [];
  if (call.program === "npm" || (purposeOf(name) && name !== "tsc")) return tasks;
  // The others fall back on a program of that name.
  return asProgram;
}

/** Where the workspace's packages can't be read, one task without a source stands for them all. */
function mayBeSeveral(tasks: readonly Task[], filters: readonly string[]): boolean {
  const [first, second] = tasks.filter(({ name }) => name);
  const namesOne = filters.length === 1 && !filters[0]?.includes("*");
  return second !== undefined || (first?.source === undefined && !namesOne);
}

/** The package script that a package manager is asked to run, and the folder that it is told to use. */
export function calledScript(program: string, args: Argument[]): { script: string; folder?: string } | undefined {
  const manager = entry(MANAGERS, program);
  if (!manager) return undefined;
  const { groups, verbs, words } = readCall({ program, args }, manager);
  const script = words[0]?.text;
  if (!script || (verbs.length === 0 && manager.own.test(script))) return undefined;
  return { script, folder: groups.flatMap((group) => group.values(manager.folder))[0]?.text };
}

/** Takes off the verbs, such as `run`, and the options that stand before, between and after them. */
function readCall({ program, args }: Pick<Call, "program" | "args">, manager: Manager) {
  // npm takes options from anywhere before `--`; the others pass on all that follows the script's name.
  const syntax = { valued: `${manager.folder} ${manager.filter} ${OTHER_VALUED}`, stopAtOperand: program !== "npm" };
  let given = readOptions(
    args.map((arg) => (arg.text === "-ws" ? { ...arg, text: "--ws" } : arg)),
    syntax,
  );
  const groups: ParsedOptions<Argument>[] = [given];
  const verbs: string[] = [];
  const filters: string[] = [];
  while (verbs.length < 3 && /^(run|run-script|exec|dlx|workspaces?|foreach)$/.test(given.operands[0]?.text ?? "")) {
    const [verb, ...rest] = given.operands;
    verbs.push(verb?.text ?? "");
    if (verb?.text === "workspace") filters.push(rest.shift()?.text ?? "");
    given = readOptions(rest, { ...syntax, stopAtOperand: true });
    groups.push(given);
  }
  return { groups, verbs, filters, words: given.operands };
}

export function runScript({ name, args, folder, filters }: ScriptCall, files: ProjectReader): Task[] {
  const packages = filters ? workspacePackages(folder, filters, files) : [nearestPackage(folder, files) ?? []].flat();
  const tasks = packages.flatMap((each) => scriptTasks(each, name, args));
  if (tasks.length > 0 || isNotARun(args)) return tasks;
  return [{ name, folder, missing: packages.length > 0 }];
}

function scriptTasks({ scripts, folder }: Package, name: string, args: Argument[]): Task[] {
  const body = scripts.get(name);
  if (body === undefined) return [];
  const hook = (prefix: string): Task[] => {
    const source = scripts.get(prefix + name);
    return source === undefined ? [] : [{ name: "", source, folder }];
  };
  return [...hook("pre"), { name, source: `${body} ${toSource(args)}`, folder }, ...hook("post")];
}
