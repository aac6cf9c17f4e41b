import type { Matcher } from "@canarygate/host-kit";
import { EVERYTHING, eventNamed, nameList, rustRegex } from "@canarygate/host-kit";
import { events } from "./events.ts";
import { aliases } from "./tools.ts";

export function readMatcher(event: string, matcher: string): Matcher {
  const rules = eventNamed(events, event);
  if (matcher === "" || matcher === "*" || (rules && !rules.matcherOn)) return EVERYTHING;
  return /^[\w|]+$/.test(matcher) ? nameList(matcher.split("|").filter(Boolean), aliases) : rustRegex(matcher, aliases);
}
