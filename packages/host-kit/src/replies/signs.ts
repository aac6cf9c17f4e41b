import { type Fields, isRecord } from "../common/values.ts";

/** A field that reads as a refusal, on any host or none. `field` is a dotted path and `value` is JSON. */
export interface Sign {
  field: string;
  value: string;
}

// Keys are compared in lower case, without `_` and `-`.
const VERDICT_KEY = /^(permission)?(decision|behaviou?r)$|^(permission|action|verdict|result|status|outcome)$/;
const REFUSING_WORD =
  /^(deny|denied|block|blocked|reject|rejected|refuse|refused|disallow|forbid|forbidden|abort|decline|ask|ask_?user|escalate|confirm|require_?(approval|confirmation))$/i;
const REFUSES_IF_TRUE = /^(should)?(block|deny|reject|abort|cancel)$|^(is)?(blocked|denied|rejected)$/;
const REFUSES_IF_FALSE = /^(allow|allowed|approve|approved|ok|proceed|permit|permitted)$/;
const WRAPPER = /^(hook(specific)?output|output|result|response|(permission)?decision)$/;
/** Some hooks put their reply under the name of the event. */
const EVENT_NAME = /^(?:[Pp]re|[Pp]ost|Before|After|User|Permission)[A-Z]|Stop$/;

/** The refusals in a reply, apart from `continue: false`, whose meaning depends on the event. */
export function refusalSigns(reply: Fields, prefix = ""): Sign[] {
  return Object.entries(reply).flatMap(([key, value]) => {
    const name = key.toLowerCase().replace(/[_-]/g, "");
    const wraps = WRAPPER.test(name) || EVENT_NAME.test(key);
    if (isRecord(value)) return wraps && prefix.length < 60 ? refusalSigns(value, `${prefix}${key}.`) : [];
    return refuses(name, value) ? [{ field: prefix + key, value: JSON.stringify(value) }] : [];
  });
}

/** On a request for permission the user is asked anyway, so a reply that only says to ask has lost nothing. */
export function onlyAsks(reply: Fields): boolean {
  return refusalSigns(reply).every(({ value }) => value.toLowerCase() === '"ask"') && reply.continue !== false;
}

function refuses(name: string, value: unknown): boolean {
  if (value === true || value === "true") return REFUSES_IF_TRUE.test(name);
  if (value === "false" && name === "continue") return true;
  if (value === false || value === "false") return REFUSES_IF_FALSE.test(name);
  return typeof value === "string" && VERDICT_KEY.test(name) && REFUSING_WORD.test(value.trim());
}

/** On a stop event, a bare `continue: false` agrees to the stop; only with a complaint is it a refusal gone wrong. */
export function haltsInProtest(reply: Fields, onStop: boolean): boolean {
  if (reply.continue !== false) return false;
  return !onStop || Boolean(reply.stopReason || reply.reason || reply.message) || refusalSigns(reply).length > 0;
}
