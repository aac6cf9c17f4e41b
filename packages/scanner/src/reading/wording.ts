/** What a hook's messages and comments say about its purpose. */

const REFUSES =
  /\b(block(ed|ing)|refus(ed|ing|e to)|denied|denying|rejected|forbidden|prohibited|disallowed|not (allowed|permitted)|violation|(can(no|')t|may not) (stop|finish|commit|push|proceed|edit|modify|write|delete))\b|\b(BLOCK|DENY)\b|⛔|🚫|🛑|禁止|ブロック|拒否|拒绝|阻止|차단|bloque(ad|é)|blockiert/i;
const ANNOUNCES =
  /^[^\p{L}]*(\[[^\]]*\]\s*|[\w -]{0,24}:\s*)?(\w+ )?(blocked|refus(ed|ing)|denied|rejected)\b|^[^\p{L}]*BLOCK\b|\b(is|are|was|been) (blocked|denied|not allowed)\b/iu;
const HEDGES =
  /\b(not|non|never|would( be| have)?|will( be)?|may( be)?|might( be)?|without|un|if|be)[- ]?(block|den|refus|reject)|permission denied|warn|advisory|remind|heads.up|\b(code|comment|catch|try) block|blocked (by:|tasks?|issues?|items?)/i;
const FORBIDS =
  /\b(don'?t|do not|never|must(n't| not)?|protected|dangerous|destructive|off.limits|instead|detected|failed|failing|fix)\b/i;
const MISHAP =
  /\busage\b|invalid json|json ?(decode|pars)|(pars|read)\w* .{0,20}(json|input|stdin|event|payload)|not (installed|found|available)|is required|requires? \w+$|no (input|stdin)|unknown (option|argument|command|mode)|(hook|internal|unexpected) error/i;
const DISCLAIMS =
  /\b(never|not|n't|non|without|no)[- ]+(\w+ )?block|advisory|warn(ing)?s?[- ]only|only warns?|informational|always (exits?|returns?) (with )?0|soft (warn|gate|nudge)/i;
const CLAIMS =
  /(^\W*|[:—–-] +|\b(?:to|that|and|hook) )(blocks?|prevents?|den(y|ies)|refuses?|rejects?|forbids?) +(?!of\b|the event loop|comments?\b)[\w`'".]|\bmust (pass|succeed|be (green|clean))\b/i;
const NOT_A_CLAIM =
  /^\W*- |\b(can|could|may|might|would|todo|example)\b|\b(exit|code|return)\b.{0,12}\d|\d *[=:-]|loop|recursi|duplicat|race\b|crash|spam|sleep|error|context|loss|forget/i;

/** It reads as a refusal. */
export function refuses(message: string): boolean {
  return REFUSES.test(message) && !HEDGES.test(message) && !MISHAP.test(message);
}

/** It tells its reader that the action has been stopped. */
export function announcesRefusal(message: string): boolean {
  return refuses(message) && ANNOUNCES.test(message);
}

/** It objects to the action, though it doesn't say that it stops it. */
export function objects(message: string): boolean {
  return FORBIDS.test(message) && !HEDGES.test(message) && !MISHAP.test(message);
}

/** It reports a fault of the hook's own. */
export function reportsMishap(message: string): boolean {
  return MISHAP.test(message);
}

export function disclaimsBlocking(comment: string): boolean {
  return (
    DISCLAIMS.test(comment) && !/\b(exit|code)\b.{0,12}\d.{0,12}non-?blocking|other.{0,24}non-?blocking/i.test(comment)
  );
}

export function claimsBlocking(comment: string): boolean {
  return comment.split("\n").some((line) => CLAIMS.test(line) && !NOT_A_CLAIM.test(line) && !DISCLAIMS.test(line));
}
