import { testBounded } from "@canarygate/files";
import { lookUp } from "../common/values.ts";
import type { EventRules } from "../model/call.ts";
import type { Matcher } from "../model/matcher.ts";

/** A tool's name, and the other names by which a matcher can take it. */
export type Aliases = Readonly<Record<string, readonly string[]>>;

export const EVERYTHING: Matcher = { kind: "all", names: [], test: () => true };

function namesOf(subject: string, aliases: Aliases): string[] {
  return [subject, ...(lookUp(aliases, subject) ?? [])];
}

export function nameList(names: string[], aliases: Aliases = {}): Matcher {
  return { kind: "names", names, test: (subject) => namesOf(subject, aliases).some((name) => names.includes(name)) };
}

export function invalidRegex(cause: string): Matcher {
  return { kind: "invalid", names: [], cause, test: () => false };
}

/** An unanchored regex. */
export function regexMatcher(source: string, aliases: Aliases = {}, flags = ""): Matcher {
  let regex: RegExp;
  try {
    regex = new RegExp(source, flags);
  } catch (error) {
    return invalidRegex(String((error as Error).message.split(": ").at(-1)).toLowerCase());
  }
  const test = (subject: string) => {
    const results = namesOf(subject, aliases).map((name) => testBounded(regex, name));
    return results.includes(true) || (results.includes(undefined) ? undefined : false);
  };
  return { kind: "regex", names: [], test };
}

/** A matcher that is empty or a star takes every call, as does any on an event that has nothing to match. */
export function takesAll(rules: EventRules | undefined, matcher: string): boolean {
  return matcher === "" || matcher === "*" || (rules !== undefined && !rules.matcherOn);
}
