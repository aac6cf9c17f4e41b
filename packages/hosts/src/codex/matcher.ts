import type { Matcher } from "@canarygate/host-kit";
import { EVERYTHING, eventNamed, nameList, rustRegex, takesAll } from "@canarygate/host-kit";
import { events } from "./events.ts";
import { aliases } from "./tools.ts";

export function readMatcher(event: string, matcher: string): Matcher {
  if (takesAll(eventNamed(events, event), matcher)) return EVERYTHING;
  return /^[\w|]+$/.test(matcher) ? nameList(matcher.split("|").filter(Boolean), aliases) : rustRegex(matcher, aliases);
}
