import { HOLE } from "../trace/value.ts";

const PROTOCOL = /\b(decision|permissionDecision|permission_decision|behavior)\W{1,6}(block|den(y|ied)|ask|reject)/i;
const INVENTED =
  /\b(action|permission|result|verdict)\\?["']?\s*:\s*\\?["']?(block|den(y|ied)|reject)|\b(block|blocked|deny|denied|abort|cancel)\\?["']?\s*:\s*true|\b(allow|allowed|approved?|proceed|continue|permit)\\?["']?\s*:\s*false/i;
const UNDECIDED = new RegExp(`\\b(decision|permissionDecision|behavior)\\W{1,6}${HOLE}`);

/** It has a host's own words for a refusal. */
export function hasProtocolRefusal(text: string): boolean {
  return PROTOCOL.test(text);
}

/** It is meant as a JSON refusal, whether or not any host would take it. */
export function isRefusalReply(text: string): boolean {
  return text.includes("{") && (PROTOCOL.test(text) || INVENTED.test(text));
}

/** It is a reply whose decision only a run could tell. */
export function isUndecidedReply(text: string): boolean {
  return UNDECIDED.test(text);
}

/** A text as a run might print it. */
export function fillHoles(text: string): string {
  const quoted = text.replaceAll(HOLE, "x");
  // A hole where a JSON value should stand is filled by something that makes JSON.
  return text.includes("{")
    ? text.replace(new RegExp(`(?<=":\\s*)${HOLE}(?=\\s*[,}])`, "g"), '"x"').replaceAll(HOLE, "x")
    : quoted;
}
