import { type Context, createContext, Script } from "node:vm";

/** A sound pattern takes microseconds; the margin is for a busy machine. */
const TIME_LIMIT_MS = 500;
const MAX_REMEMBERED = 1000;

let sandbox: { context: Context; script: Script } | undefined;
let runaways: Set<string> | undefined;

/** Tests a user's regex. Undefined if it runs too long, after which that regex is never tried again. */
export function testBounded(regex: RegExp, subject: string): boolean | undefined {
  if (cannotRunAway(regex.source, subject)) return regex.test(subject);
  runaways ??= new Set();
  if (runaways.has(regex.source)) return undefined;
  sandbox ??= { context: createContext(), script: new Script("regex.test(subject)") };
  try {
    return sandbox.script.runInContext(Object.assign(sandbox.context, { regex, subject }), { timeout: TIME_LIMIT_MS });
  } catch {
    if (runaways.size >= MAX_REMEMBERED) runaways.clear();
    runaways.add(regex.source);
    return undefined;
  }
}

/** Backtracking needs a repeated group, or many repeats or groups, to grow out of bounds on a short name. */
function cannotRunAway(source: string, subject: string): boolean {
  const choices = source.match(/[*+?{(]/g)?.length ?? 0;
  return subject.length <= 64 && source.length <= 200 && choices <= 3 && !/\)[*+{]/.test(source);
}
