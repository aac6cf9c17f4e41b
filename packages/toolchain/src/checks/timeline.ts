import { type Analysis, analyse, type RunCommand } from "@canarygate/shell";
import { type Action, type CheckIdentity, type Evidence, newAction, through, wholeOf } from "../model/action.ts";
import { type Call, canonicalProgram, isAbsolute } from "../model/call.ts";
import type { OutputView, ProjectReader } from "../model/check.ts";
import { announces, combine, viewOf } from "../output/view.ts";
import { delegate } from "../scripts/delegate.ts";
import type { Task } from "../scripts/delegation.ts";
import { languageOfFile } from "../table/languages.ts";
import { matchTools } from "../table/match.ts";
import type { CustomMatcher } from "./custom.ts";
import { applyName } from "./named-script.ts";

const MAX_DEPTH = 12;
const MAX_TASKS = 500;
const MAX_SCRIPT_CHARACTERS = 2 * 1024 * 1024;
/** A script made of these alone checks nothing, whatever it is called. */
const CHECKS_NOTHING =
  /^(|:|\.|true|return|echo|printf|cd|pushd|popd|pwd|set|export|unset|local|shift|trap|wait|source|command|which|read|ls|cat|tee|head|tail|sed|awk|sort|wc|find|sleep|date|dirname|mktemp|mkdir|touch|chmod|cp|mv|ln|rm|rimraf|git|npm|pnpm|yarn|pip3?|open|kill)$/;
const ASSERTS = /^(\[|test|grep|exit|false)$/;
/** What a runner inside such a run reports may be cut off with the rest of its part. */
const CARRIES_ON: OutputView = { carriesOn: true, reported: false };

export interface Resolver {
  files: ProjectReader;
  root: string;
  home: string | undefined;
  builtIn: boolean;
  custom: CustomMatcher;
  /** What has been resolved so far, since scripts can call each other without end. */
  spent: { tasks: number; characters: number };
}

interface Step {
  command: RunCommand;
  actions: Action[];
}

/** The actions of an analysed command line, in order. */
export function timeline(analysis: Analysis, resolver: Resolver, depth = 0): Action[] {
  const writing = writingActions(analysis, resolver.root);
  const steps = analysis.commands.map((command) => ({ command, actions: commandActions(command, resolver, depth) }));
  return steps.flatMap(({ command, actions }, index) =>
    [
      writing.get(index) ?? [],
      actions.map((action) => {
        if (action.checks.length === 0 && !action.role) return through(command, action);
        const script = depth === 0 && action.zeroProvesSuccess ? { script: index } : {};
        const followed = isFollowed(action, steps, index) ? CARRIES_ON : {};
        const view = combine(action.view, { ...viewOf(command, analysis), ...script, ...followed });
        return through(command, { ...action, view });
      }),
    ].flat(),
  );
}

/** Whether, however a check ends, another that prints a like summary follows it into the same stream. */
function isFollowed({ checks }: Action, steps: readonly Step[], index: number): boolean {
  const own = steps[index]?.command;
  if (!own || own.zeroProvesSuccess || own.stdout !== undefined || checks.length === 0) return false;
  // A check without a scope is a script, which may run any tool.
  const isAlike = (other: CheckIdentity) =>
    checks.some(
      ({ name, kinds, scope }) => name === other.name || (kinds[0] === other.kinds[0] && !(scope && other.scope)),
    );
  return steps.some(
    ({ command, actions }, later) =>
      later > index &&
      command.zeroProvesRan &&
      command.pipedInto[0] === own.pipedInto[0] &&
      actions.some((action) => action.checks.some(isAlike)),
  );
}

/** By the index of the command that does the writing. */
function writingActions({ commands, writes }: Analysis, root: string): Map<number, Action> {
  const pipeReaders = new Set(commands.flatMap(({ pipedInto }) => pipedInto[0] ?? []));
  const actions = new Map<number, Action>();
  for (const write of writes) {
    // A log at the end of a pipe is written while the check runs, like a redirect of its own.
    if (write.kind === "write" && !write.content && pipeReaders.has(write.command)) continue;
    const action = actions.get(write.command) ?? newAction(undefined, {});
    const paths = write.kind === "move" ? [write.path, write.from] : [write.path];
    action[write.kind === "edit" ? "rewrites" : "outputs"].push(
      ...paths.map((path) => (isAbsolute(path) ? path : root)),
    );
    actions.set(write.command, action);
  }
  return actions;
}

function commandActions(command: RunCommand, resolver: Resolver, depth: number): Action[] {
  const call: Call = { ...command, program: canonicalProgram(command.program) };
  const custom = resolver.custom(call);
  if (custom.length > 0) return [newAction(call.folder, { checks: custom })];

  const tasks = delegate(call, resolver.files);
  if (tasks) {
    const actions = tasksActions(tasks, resolver, depth + 1);
    return announces(command) && !tasks.some(({ carriesOn }) => carriesOn) ? actions.map(reported) : actions;
  }
  if (ASSERTS.test(call.program)) return [newAction(call.folder, { role: "assertion" })];
  const { checks, rewrites, formats, known, folder, threshold } = matchTools(call, resolver.files);
  return [
    newAction(folder, {
      checks: resolver.builtIn ? checks : [],
      rewrites: rewrites ? [folder ?? resolver.root] : [],
      formats,
      view: threshold ? { threshold } : {},
      role: known || CHECKS_NOTHING.test(call.program) ? undefined : "unknown",
    }),
  ];
}

/** A runner reports only a failure whose status reaches it. */
function reported(action: Action): Action {
  const { view, zeroProvesSuccess } = action;
  return zeroProvesSuccess && (view.carriesOn || view.threshold)
    ? { ...action, view: { ...view, reported: true } }
    : action;
}

function tasksActions(tasks: Task[], resolver: Resolver, depth: number): Action[] {
  // One script fails as a whole, with its `pre` and `post` scripts and in however many packages.
  const isOneScript = new Set(tasks.map(({ name }) => name).filter(Boolean)).size === 1;
  return tasks.flatMap((task) => {
    const isSoleSuspect = tasks.length === 1 || (isOneScript && task.name !== "");
    const outer: Evidence = task.statusIgnored
      ? { zeroProvesSuccess: false, failure: "unrelated", mask: "script" }
      : {
          zeroProvesSuccess: true,
          failure: task.missing || task.oneOfSeveral ? "unrelated" : isSoleSuspect ? "own" : "shared",
        };
    return taskActions(task, resolver, depth)
      .map((action): Action => (task.carriesOn ? { ...action, view: { ...action.view, ...CARRIES_ON } } : action))
      .map((action) => through(outer, narrowed(action, task)));
  });
}

function narrowed(action: Action, { container, testFile, folder }: Task): Action {
  if (folder === undefined || !(container || testFile)) return action;
  const checks = action.checks.map(({ scope, ...check }): CheckIdentity => {
    const language = testFile && languageOfFile(testFile);
    if (testFile) return { ...check, scope: { ...wholeOf(testFile), language, family: language } };
    // In a container the project lies anywhere, so the paths only tell one run from another.
    const filters = [...(scope?.filters ?? []), ...(scope?.paths ?? []).filter((path) => path !== action.folder)];
    return { ...check, scope: { ...wholeOf(folder), ...scope, paths: [folder], filters } };
  });
  return { ...action, folder, checks };
}

function taskActions({ name, source, folder }: Task, resolver: Resolver, depth: number): Action[] {
  const { spent, home, root } = resolver;
  spent.characters += source?.length ?? 0;
  if (depth > MAX_DEPTH || ++spent.tasks > MAX_TASKS || spent.characters > MAX_SCRIPT_CHARACTERS) return [];
  const analysis = source === undefined ? undefined : analyse(source, { cwd: folder, home, repositoryRoot: root });
  const isReadable = analysis?.complete && analysis.commands[0]?.mask !== "unreadable";
  const inner =
    analysis && (isReadable || name === undefined)
      ? timeline(analysis, resolver, depth)
      : [newAction(folder, { role: "unknown" })];
  // A script that moves to a folder worked out at run time, such as its own, is taken to stay in its project.
  const fallback = name === undefined ? undefined : folder;
  const actions = inner.map((action) => ({ ...action, folder: folder && (action.folder ?? fallback) }));
  return name === undefined ? actions : applyName({ name, source }, actions, resolver.builtIn, root);
}
