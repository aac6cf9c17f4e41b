import { escapeRegex } from "@canarygate/files";
import { type EventRules, type Matcher, type Position, toolNames } from "@canarygate/hosts";
import type { Subject } from "@canarygate/reading";
import { type Alternative, judgeAlternatives } from "./alternatives.ts";
import { setting } from "./edits.ts";
import { meantTool, type UnknownName, wiredEvent } from "./names.ts";
import { type Analysis, type Found, once, type WordingContext } from "./rule.ts";
import { didYouMean, hostOf } from "./words.ts";

/** Past this, a matcher is still tested but not taken apart. */
const MAX_LENGTH = 2000;

/** A hook's matcher, tried on every name that its event can bring. */
export interface TriedMatcher {
  args: { matcher: string };
  at: Position;
  event: EventRules;
  matcher: Matcher;
  /** The first of these that holds. Only a `sound` one is looked at part by part. */
  state: "all" | "slow" | "rule" | "invalid" | "empty-part" | "sound";
  /** The tool of a matcher such as `Bash(git push:*)`, in this host's name. */
  ruleTool?: string;
  takesKnown: boolean;
}

export const triedMatcher: Analysis<TriedMatcher | undefined> = once((subject) => {
  const { hook, host } = subject;
  const event = wiredEvent(subject);
  const isNoString =
    hook.problems.some(({ args }) => "field" in args && args.field === "matcher") && /^[[{]/.test(hook.matcher);
  if (!event || !hook.matcherAt || isNoString || hook.matcher.length > MAX_LENGTH) return undefined;
  const matcher = host.readMatcher(event.name, hook.matcher);
  const results = (event.matcherValues ?? toolNames(host)).map((name) => matcher.test(name));
  const takesKnown = results.includes(true);
  const ruleTool = event.hasTool && !takesKnown ? toolOfRule(subject) : undefined;
  const hasEmptyPart = matcher.kind === "regex" && !results.includes(false) && /^\||\|\||\|$/.test(hook.matcher.trim());
  const states = [
    ["all", matcher.kind === "all"],
    ["slow", results.includes(undefined)],
    ["rule", ruleTool],
    ["invalid", matcher.kind === "invalid"],
    ["empty-part", hasEmptyPart],
  ] as const;
  const state = states.find(([, holds]) => holds)?.[0] ?? "sound";
  return { args: { matcher: hook.matcher }, at: hook.matcherAt.position, event, matcher, state, ruleTool, takesKnown };
});

function toolOfRule({ hook, host, event }: Subject): string | undefined {
  const written = hook.matcher.match(/^\s*([A-Za-z_]+)(\(.+\)|:.+)\s*$/)?.[1];
  if (written === undefined || /mcp_/.test(hook.matcher)) return undefined;
  return toolNames(host, event).includes(written) ? written : meantTool(host, written).suggestion;
}

/** Names in a matcher that no call has. `mended` is the whole matcher with every suggestion taken. */
export interface UnknownNames {
  unknown: UnknownName[];
  mended?: string;
}

/** The parts of a matcher that match nothing. `extent` says whether others do, or whether it is no name at all. */
export const matcherGap: Analysis<(Found<UnknownNames> & { extent: "part" | "whole" | "not-a-name" }) | undefined> =
  once((subject) => {
    const { matcher: written, pointer, matcherAt } = subject.hook;
    const tried = triedMatcher(subject);
    if (tried?.state !== "sound" || !(tried.event.hasTool || tried.event.matcherValues)) return undefined;
    const { matcher, event, at } = tried;
    const alternatives = judgeAlternatives(subject.host, event, written, matcher);
    const reaches = tried.takesKnown || alternatives.some(({ reach }) => reach === "known" || reach === "possible");
    // A stale name beside its successor, as in `Edit|MultiEdit`, leaves no gap.
    const misses = alternatives.filter(({ reach, suggestion }) => {
      if (reach === "known" || reach === "possible" || (reaches && reach === "doubtful" && !suggestion)) return false;
      return suggestion === undefined || !matcher.test(suggestion);
    });
    if (misses.length === 0) return undefined;

    const mended = mend(written, misses);
    // A wildcard turns a list of exact names into an unanchored regex, which changes what the other names match.
    const isSafe =
      mended !== undefined && (matcher.kind === "regex" || alternatives.length === 1 || !mended.includes("*"));
    return {
      args: { unknown: misses.map(({ name, suggestion, from }) => ({ name, suggestion, from })), mended },
      at,
      extent: reaches ? "part" : misses.some(({ reach }) => reach === "not-a-name") ? "not-a-name" : "whole",
      certain: !misses.some(({ reach }) => reach === "doubtful"),
      repair: isSafe ? [setting(matcherAt?.pointer ?? pointer, mended)] : [],
    };
  });

function mend(written: string, misses: readonly Alternative[]): string | undefined {
  if (misses.some(({ suggestion }) => suggestion === undefined)) return undefined;
  const mended = misses.reduce((text, { name, suggestion = name }) => {
    const whole = new RegExp(`(?<![\\w-])${escapeRegex(name)}(?![\\w-])`);
    return text.replace(whole, () => suggestion);
  }, written);
  if (mended === written) return undefined;
  return /^[\w|]+$/.test(mended) ? [...new Set(mended.split("|"))].join("|") : mended;
}

export function unknownNames(unknown: readonly UnknownName[], context: WordingContext): string {
  const rules = context.host?.events.find(({ name }) => name === context.event);
  const thing = rules?.matcherValues ? `\`${rules.matcherOn}\`` : "tool";
  const described = unknown.map(({ name, suggestion, from }) => {
    if (!from) return `no ${thing} is called '${name}'${didYouMean(suggestion)}`;
    return `'${name}' is a tool of ${from}; ${hostOf(context)} ${suggestion ? `calls it '${suggestion}'` : "has none like it"}.`;
  });
  return described.join(" Also, ");
}

export function mendMatcher({ mended }: { mended?: string }, { host, event }: WordingContext): string {
  if (mended) return `Change the matcher to "${mended}".`;
  const names =
    host?.events.find(({ name }) => name === event)?.matcherValues ?? host?.tools.slice(0, 6).map(({ name }) => name);
  return `Use a name that the host sends, such as ${names?.join(", ")}.`;
}
