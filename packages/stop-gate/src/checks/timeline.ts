import { type Analysis, analyse, type FileWrite, type RunCommand } from "@canarygate/shell";
import { type Call, canonicalProgram } from "./call.ts";
import type { CustomMatcher } from "./custom.ts";
import type { CheckKind, FoundCheck, ProjectReader } from "./model.ts";
import { delegate } from "./scripts/delegate.ts";
import type { Task } from "./scripts/delegation.ts";
import { purposeOf } from "./scripts/names.ts";
import { matchTools } from "./tools/match.ts";

const MAX_DEPTH = 12;
const MAX_TASKS = 500;
/** A script made of these alone checks nothing, whatever it is called. */
const CHECKS_NOTHING =
  /^(|:|\.|\[|true|false|exit|return|echo|printf|cd|pushd|popd|pwd|set|export|local|shift|trap|wait|test|source|command|which|read|ls|cat|tee|head|tail|grep|sed|awk|sort|wc|find|sleep|date|dirname|mktemp|mkdir|touch|chmod|cp|mv|ln|rm|rimraf|git|npm|pip3?|install|add|i|open|kill)$/;

type Evidence = Pick<FoundCheck, "zeroProvesSuccess" | "failure" | "mask">;

/** One thing that a command line does, with scripts and launchers resolved. Evidence is relative to the whole line. */
export interface Action extends Evidence {
  folder: string | undefined;
  checks: { name: string; kinds: CheckKind[] }[];
  /** A program that we don't know, which the name of the script around it may show to be a check. */
  isUnknown: boolean;
  writes: string[];
}

export interface Resolver {
  files: ProjectReader;
  root: string;
  home: string | undefined;
  builtIn: boolean;
  custom: CustomMatcher;
  /** Counts the tasks resolved, since scripts can call each other without end. */
  tasks: number;
}

const CERTAIN: Evidence = { zeroProvesSuccess: true, failure: "own" };
const NOTHING = { checks: [], isUnknown: false, writes: [] };

/** The actions of an analysed command line, in order. */
export function timeline({ commands, writes }: Analysis, resolver: Resolver, depth = 0): Action[] {
  const readers = new Set(commands.flatMap(({ pipedInto }) => pipedInto.slice(0, 1)));
  const written = commands.map((): string[] => []);
  for (const write of writes) {
    // What a script copies or clears away is its own output, and so is a log at the end of a pipe.
    const isOutput =
      depth > 0 ? write.kind !== "edit" : write.kind === "write" && readers.has(write.command) && !write.content;
    if (!isOutput)
      written[write.command]?.push(writtenPath(write, resolver), ...(write.kind === "move" ? [write.from] : []));
  }
  return commands.flatMap((command, index) => [
    { ...NOTHING, ...CERTAIN, folder: command.folder, writes: written[index] ?? [] },
    ...commandActions(command, resolver, depth).map((action) => ({ ...action, ...through(command, action) })),
  ]);
}

function writtenPath({ path }: FileWrite, { root }: Resolver): string {
  return /^(\/|[A-Za-z]:)/.test(path) ? path : root;
}

function commandActions(command: RunCommand, resolver: Resolver, depth: number): Action[] {
  const call: Call = { ...command, program: canonicalProgram(command.program) };
  const base = { ...NOTHING, ...CERTAIN, folder: call.folder };
  const custom = resolver.custom(call);
  if (custom.length > 0) return [{ ...base, checks: custom }];

  const tasks = delegate(call, resolver.files);
  if (tasks) return tasksActions(tasks, resolver, depth + 1);
  const { checks, rewrites, known, folder } = matchTools(call);
  const isUnknown = !known && !CHECKS_NOTHING.test(call.program);
  const writes = rewrites ? [folder ?? resolver.root] : [];
  return [{ ...base, folder, checks: resolver.builtIn ? checks : [], isUnknown, writes }];
}

function tasksActions(tasks: Task[], resolver: Resolver, depth: number): Action[] {
  const purposes = new Set(tasks.filter(({ name }) => name !== "").map(({ name }) => name));
  return tasks.flatMap((task) => {
    const isSoleSuspect = tasks.length === 1 || (purposes.size === 1 && Boolean(task.name));
    const outer: Evidence = task.statusIgnored
      ? { zeroProvesSuccess: false, failure: "unrelated", mask: "script" }
      : { zeroProvesSuccess: true, failure: task.missing ? "unrelated" : isSoleSuspect ? "own" : "shared" };
    return taskActions(task, resolver, depth).map((action) => ({ ...action, ...through(outer, action) }));
  });
}

function taskActions({ name, source, folder }: Task, resolver: Resolver, depth: number): Action[] {
  if (depth > MAX_DEPTH || ++resolver.tasks > MAX_TASKS) return [];
  const analysis =
    source === undefined
      ? undefined
      : analyse(source, { cwd: folder ?? ".", home: resolver.home, repositoryRoot: resolver.root });
  const isReadable = analysis?.complete && analysis.commands[0]?.mask !== "unreadable";
  const actions: Action[] =
    analysis && (isReadable || name === undefined)
      ? timeline(analysis, resolver, depth).map((action) => ({
          ...action,
          folder: placed(action.folder, folder, name),
        }))
      : [{ ...NOTHING, ...CERTAIN, folder, isUnknown: true }];
  return name === undefined ? actions : applyName(name, actions, resolver);
}

/** A script that moves to a folder worked out at run time, such as its own, is taken to stay in its project. */
function placed(inner: string | undefined, outer: string | undefined, name: string | undefined): string | undefined {
  if (outer === undefined) return undefined;
  return inner ?? (name === undefined ? undefined : outer);
}

/** Uses what a script's name promises: for programs that we don't know, and to tell which kind its failure is of. */
function applyName(name: string, found: Action[], { builtIn, root }: Resolver): Action[] {
  const purpose = purposeOf(name);
  const actions = found.map((action): Action => {
    if (!action.mask) return action;
    // A check script may well pick its runner with an `if`, as long as the runner's failure gets out.
    if (action.mask === "conditional" && purpose && action.failure !== "unrelated")
      return { ...action, zeroProvesSuccess: true, mask: undefined };
    return { ...action, mask: "script" };
  });
  if (!purpose) return actions;
  const unknown = actions.findLast(({ isUnknown }) => isUnknown);
  if (purpose === "rewrite")
    return actions.map((action) => (action === unknown ? { ...action, writes: [action.folder ?? root] } : action));

  const fulfils = ({ checks }: Action) => checks.some(({ kinds }) => purpose === "any" || kinds.includes(purpose));
  if (unknown && builtIn && !actions.some(fulfils)) {
    const kind = purpose === "any" ? "lint" : purpose;
    Object.assign(unknown, { isUnknown: false, checks: [{ name: `${kind} script`, kinds: [kind] }] });
  }
  return actions.map((action) => {
    if (purpose === "any" || !fulfils(action)) return action;
    const checks = action.checks.map(({ name, kinds }) => ({
      name,
      kinds: kinds.toSorted((a, b) => Number(b === purpose) - Number(a === purpose)),
    }));
    return { ...action, checks, failure: action.failure === "shared" ? "own" : action.failure };
  });
}

/** What a status proves about something `inner` that is run by something `outer`. */
function through(outer: Evidence, inner: Evidence): Evidence {
  const failures = [outer.failure, inner.failure];
  return {
    zeroProvesSuccess: outer.zeroProvesSuccess && inner.zeroProvesSuccess,
    failure: failures.includes("unrelated") ? "unrelated" : failures.includes("shared") ? "shared" : "own",
    mask: outer.mask ?? inner.mask,
  };
}
