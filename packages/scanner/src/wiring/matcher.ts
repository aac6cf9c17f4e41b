import type { Matcher } from "@canarygate/hosts";
import isSafeRegex from "safe-regex2";
import type { Fault } from "../model/fault.ts";
import { type Alternative, judgeAlternatives } from "./alternatives.ts";
import { faultOf, type Wired } from "./context.ts";
import { meantTool, toolNames } from "./names.ts";

/** Past this, a matcher is still tested but not taken apart. */
const MAX_LENGTH = 2000;

export function matcherFaults(wired: Wired): Fault[] {
  const { hook, host, rules } = wired;
  const isNoString =
    hook.problems.some(({ args }) => "field" in args && args.field === "matcher") && /^[[{]/.test(hook.matcher);
  if (!rules || !hook.matcherAt || isNoString || hook.matcher.length > MAX_LENGTH) return [];
  const args = { matcher: hook.matcher };
  const at = { position: hook.matcherAt.position };
  const matcher = host.readMatcher(rules.name, hook.matcher);
  if (matcher.kind === "all") {
    const misleads = !rules.matcherOn && rules.role !== "other" && !/^\s*(\.?\*)?\s*$/.test(hook.matcher);
    return misleads ? [faultOf(wired, "matcher-ignored", args, at)] : [];
  }

  const results = (rules.matcherValues ?? toolNames(host)).map((name) => matcher.test(name));
  if (results.includes(undefined)) return [faultOf(wired, "matcher-slow", { ...args, measured: true }, at)];
  const ruleTool = rules.hasTool && !results.includes(true) ? toolOfRule(wired) : undefined;
  if (ruleTool) return [faultOf(wired, "matcher-is-rule", { ...args, tool: ruleTool }, at)];
  if (matcher.kind === "invalid") {
    const isReported = hook.problems.some(({ code }) => code === "matcher-invalid");
    return isReported ? [] : [faultOf(wired, "matcher-invalid", { ...args, cause: matcher.cause ?? "" }, at)];
  }
  if (matcher.kind === "regex" && !results.includes(false) && /^\||\|\||\|$/.test(hook.matcher.trim())) {
    return [faultOf(wired, "matcher-takes-everything", args, at)];
  }
  const nestsRepeats = matcher.kind === "regex" && /\)[*+{]/.test(hook.matcher) && !isSafeRegex(hook.matcher);
  return [
    ...(nestsRepeats
      ? [faultOf(wired, "matcher-slow", { ...args, measured: false }, { ...at, confidence: "suspected" })]
      : []),
    ...(rules.hasTool || rules.matcherValues
      ? reachFaults(wired, matcher, judgeAlternatives(host, rules, hook.matcher, matcher), results.includes(true))
      : []),
  ];
}

/** The tool of a matcher such as `Bash(git push:*)`, in this host's name. */
function toolOfRule({ hook, host }: Wired): string | undefined {
  const written = hook.matcher.match(/^\s*([A-Za-z_]+)(\(.+\)|:.+)\s*$/)?.[1];
  if (written === undefined || /mcp_/.test(hook.matcher)) return undefined;
  return toolNames(host).includes(written) ? written : meantTool(host, written).suggestion;
}

function reachFaults(
  wired: Wired,
  matcher: Matcher,
  alternatives: readonly Alternative[],
  takesKnown: boolean,
): Fault[] {
  const { matcher: written, matcherAt } = wired.hook;
  const reaches = takesKnown || alternatives.some(({ reach }) => reach === "known" || reach === "possible");
  // A stale name beside its successor, as in `Edit|MultiEdit`, leaves no gap.
  const misses = alternatives.filter(({ reach, suggestion }) => {
    if (reach === "known" || reach === "possible" || (reaches && reach === "doubtful" && !suggestion)) return false;
    return suggestion === undefined || !matcher.test(suggestion);
  });
  if (misses.length === 0 || !matcherAt) return [];

  const { position, pointer } = matcherAt;
  const confidence = misses.some(({ reach }) => reach === "doubtful") ? "suspected" : "certain";
  if (!reaches && misses.some(({ reach }) => reach === "not-a-name")) {
    return [faultOf(wired, "matcher-is-not-a-name", { matcher: written }, { position, confidence })];
  }
  const mended = mend(written, misses);
  // A wildcard turns a list of exact names into an unanchored regex, which changes what the other names take.
  const isSafe =
    mended !== undefined && (matcher.kind === "regex" || alternatives.length === 1 || !mended.includes("*"));
  const repair = isSafe ? [{ kind: "setting" as const, pointer, value: mended }] : undefined;
  const unknown = misses.map(({ name, suggestion, from }) => ({ name, suggestion, from }));
  return [
    faultOf(
      wired,
      reaches ? "matcher-partly-unknown" : "matcher-unreachable",
      { unknown, mended },
      { position, confidence, repair },
    ),
  ];
}

function mend(written: string, misses: readonly Alternative[]): string | undefined {
  if (misses.some(({ suggestion }) => suggestion === undefined)) return undefined;
  const mended = misses.reduce((text, { name, suggestion = name }) => {
    const whole = new RegExp(`(?<![\\w-])${name.replace(/[^\w]/g, "\\$&")}(?![\\w-])`);
    return text.replace(whole, () => suggestion);
  }, written);
  if (mended === written) return undefined;
  return /^[\w|]+$/.test(mended) ? [...new Set(mended.split("|"))].join("|") : mended;
}
