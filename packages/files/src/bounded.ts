import type { Context, Script } from "node:vm";

/** A sound pattern takes microseconds; the margin is for a busy machine. */
const REGEX_LIMIT_MS = 500;
const MAX_REMEMBERED = 1000;
const MAX_ANSWERS = 20_000;
const MAX_ANSWER_KEY = 1000;

let runner: { context: Context; script: Script } | undefined;
/** Each bounded run starts a thread, and a search meets the same comparison in launch after launch. */
let answers: Map<string, boolean> | undefined;
let runaways: Set<string> | undefined;

/** Runs work that uses someone else's regexes. Undefined if it takes longer than the limit. */
export function runBounded<Value>(work: () => Value, limitMs: number): { value: Value } | undefined {
  if (!runner) {
    const vm = process.getBuiltinModule("node:vm");
    runner = { context: vm.createContext(), script: new vm.Script("work()") };
  }
  try {
    return { value: runner.script.runInContext(Object.assign(runner.context, { work }), { timeout: limitMs }) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}

/** Tests a user's regex. Undefined if it runs too long, after which that regex is never tried again. */
export function testBounded(regex: RegExp, subject: string): boolean | undefined {
  if (cannotRunAway(regex.source, subject)) return regex.test(subject);
  runaways ??= new Set();
  if (runaways.has(regex.source)) return undefined;
  answers ??= new Map();
  const key = `${regex}\n${subject}`;
  const answer = answers.get(key) ?? runBounded(() => regex.test(subject), REGEX_LIMIT_MS)?.value;
  if (answers.size >= MAX_ANSWERS) answers.clear();
  if (answer !== undefined) {
    if (key.length <= MAX_ANSWER_KEY) answers.set(key, answer);
    return answer;
  }
  if (runaways.size >= MAX_REMEMBERED) runaways.clear();
  runaways.add(regex.source);
  return undefined;
}

/** Backtracking needs a repeated group, or many repeats or groups, to grow out of bounds on a short name. */
function cannotRunAway(source: string, subject: string): boolean {
  const choices = source.match(/[*+?{(]/g)?.length ?? 0;
  return subject.length <= 64 && source.length <= 200 && choices <= 3 && !/\)[*+{]/.test(source);
}
