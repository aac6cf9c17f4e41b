/** What a hook's messages and comments say about its purpose. */

const MAX_OUTPUT_LENGTH = 2000;

/** Words for blocking in Chinese, Japanese, Korean, Spanish, Portuguese, French, German and Russian, and their denials. */
const REFUSES_ABROAD =
  /禁止|拒[绝絕否]|阻[止断斷]|[拦攔]截|ブロック|차단|거부|금지|bloque(a|ia|é|\b)|denegad|negado|pro(h)?ibid|interdit|refusé|blockiert|verweigert|verboten|блокир|запрещ|отклон/i;
const HEDGES_ABROAD =
  /[不非未][会會]?(阻|[拦攔])|[仅僅只](提[示醒]|警告)|ブロック(は)?(しない|しません|せず)|警告のみ|차단(하지|은? ?안| 없)|경고만|\b(no|não|nunca|sin|sem|sans|non|ne)[ -]bloqu|nicht blockier|blockiert (nicht|nie)|не блокир/i;
const REFUSES =
  /\b(block(ed|ing)|refus(ed|ing|e to)|denied|denying|rejected|forbidden|prohibited|disallowed|not (allowed|permitted)|violation|(operation|action) cancell?ed|(can(no|')t|may not) (stop|finish|commit|push|proceed|edit|modify|write|delete|access)|you can(no|')t (read|run|use))\b|\b(BLOCK|DENY)\b|⛔|🚫|🛑/i;
const DECLINES_OWN_JOB = /\brefus(?:ing|e) to (?:auto-?\w+|clean up|copy|back ?up|log|lint|sync|index|archive)\b/i;
const REFUSES_PROMPT =
  /^[^\p{L}]*(?:[\w -]*\]\s*)?(?:(?:\w+ )?prompt (?:\w+ )?(?:blocked|refused|denied|rejected)\b|(?:blocked|refused|denied)\s*[:!—–-])/iu;
const ANNOUNCES_ABROAD =
  /^\P{L}*(?:已(?:阻止|[拦攔]截|拒[绝絕])|ブロック(?:しました|され)|차단(?:됨|되었|했)|(?:bloquead[oa]|bloqué|blockiert|заблокировано?)(?!\p{L}))/iu;
const WARNS_ABROAD =
  /^\P{L}*(?:警告|注意|提[示醒]|경고|주의|aviso|advertencia|recordatorio|atenção|lembrete|avertissement|rappel|hinweis|warnung|предупреждение)/iu;
/** A line of a status report, whose number may be unknown. */
const COUNTS_WORK = /\bblocked\W+\d*\s*(?:tasks?|items?|tickets?|stor(?:y|ies)|todos?)\W*$/i;
const LEADS_WITH_REFUSAL = /^[^\p{L}]*(blocked|refused|denied)\s*[:!—–-]/iu;
const ANNOUNCES =
  /^[^\p{L}]*(\[[^\]]*\]\s*|[\w -]{0,24}:\s*)?(\w+ )?(blocked|refus(ed|ing)|denied|rejected)\b|^[^\p{L}]*BLOCK\b|\b(is|are|was|been) (blocked|denied|not allowed)\b/iu;
const HEDGES =
  /\b(not|no(?= blocking)|non|never|would( be| have)?|will( be)?|may( be)?|might( be)?|without|un|if|be)[- ]?(block|den|refus|reject)|dry.run|warn|advisory|remind|heads.up/i;
/** The words of a refusal, used of something else. */
const OTHER_SENSES = /permission denied|\b(code|comment|catch|try) block|blocked (by:|tasks?|issues?|items?)/i;
const OPENS_AS_WARNING = /^\W*(?:[\w -]{1,24}\]\W*)?(?:warn|advis|heads.up|reminder|note\b|tip\b|hint\b)|^\s*⚠/i;
const OWN_FAULT =
  /\busage:|^\W*usage\b|invalid json|json ?(decode|pars)|(pars|read)\w* .{0,20}(json|input|stdin|event|payload)|not (installed|found|available)|is required|requires? \w+$|no (input|stdin)|unknown (option|argument|command|mode)|(hook|internal|unexpected) error/i;
const DISCLAIMS =
  /\b(never|not|n't|non|without|no)[- ]+(\w+ )?block|blocks nothing|advisory|warn(ing)?s?[- ]only|only warns?|informational|always (exits?|returns?) (with )?0|soft (warn|gate|nudge)/i;
const CLAIMS =
  /(^\W*|[:—–-] +|\b(?:to|that|and|hook) )(blocks?|prevents?|den(y|ies)|refuses?|rejects?|forbids?) +(?!of\b|the event loop|comments?\b)[\w`'".]|\bmust (pass|succeed|be (green|clean))\b/i;
const NOT_A_CLAIM =
  /^\W*- |\b(can|could|may|might|would|todo|example)\b|\b(exit|code|return)\b.{0,12}\d|\d *[=:-]|loop|recursi|duplicat|race\b|crash|spam|sleep|error|context|loss|forget/i;

/** It reads as a refusal. */
export function refuses(message: string): boolean {
  if (COUNTS_WORK.test(message)) return false;
  if (LEADS_WITH_REFUSAL.test(message)) return true;
  return (
    (REFUSES.test(message.replace(DECLINES_OWN_JOB, "")) || refusesAbroad(message)) &&
    ![HEDGES, OTHER_SENSES, OWN_FAULT].some((words) => words.test(message))
  );
}

function refusesAbroad(text: string): boolean {
  return REFUSES_ABROAD.test(text) && !HEDGES_ABROAD.test(text);
}

/** Whether a hook's printed output says that it refused, and not only that it disapproves. */
export function saysRefused(output: string): boolean {
  return output.slice(0, MAX_OUTPUT_LENGTH).split("\n").some(refuses);
}

/** It tells its reader that the action has been stopped. */
export function announcesRefusal(message: string): boolean {
  return refuses(message) && (ANNOUNCES.test(message) || ANNOUNCES_ABROAD.test(message));
}

/** It says what the hook itself won't do. */
export function declinesToAct(message: string): boolean {
  return /\brefus(?:ing|es?) to (?!start|allow|let|continue)/i.test(message);
}

/** It opens by saying that the prompt has been stopped. */
export function refusesPrompt(message: string): boolean {
  return REFUSES_PROMPT.test(message);
}

/** It says that a job of the hook's own has failed, such as formatting. */
export function reportsFailedJob(message: string): boolean {
  return /^\W*(?:[\w-]+:? )?(?:could(?: not|n't)|unable to) (?!commit|push|stop|proceed|finish|verify)/i.test(message);
}

/** Some hooks fail on purpose, since the host then shows their warning to the user. */
export function opensAsWarning(message: string): boolean {
  return OPENS_AS_WARNING.test(message) || WARNS_ABROAD.test(message);
}

/** It warns or reminds, or says that it doesn't block. */
export function hedges(message: string): boolean {
  return HEDGES.test(message) || HEDGES_ABROAD.test(message);
}

/** It reports a fault of the hook's own. */
export function reportsOwnFault(message: string): boolean {
  return OWN_FAULT.test(message);
}

export function disclaimsBlocking(comment: string): boolean {
  if (HEDGES_ABROAD.test(comment) || (/\bexits? 1\W+warn/i.test(comment) && !/\b2\b/.test(comment))) return true;
  return (
    DISCLAIMS.test(comment) && !/\b(exit|code)\b.{0,12}\d.{0,12}non-?blocking|other.{0,24}non-?blocking/i.test(comment)
  );
}

/** It says that the exit beside it only shows a message. */
export function excusesFailure(comment: string): boolean {
  const letsThrough =
    /\b(?:lets?|allows?) the \w+ (?:run|through|(?:to )?(?:continue|proceed))\b|\bexit(?: code)? 1 (?:only )?(?:shows|warns)\b/i;
  return (
    disclaimsBlocking(comment) || (letsThrough.test(comment) && !/\bnever\b|\bnot let|n't\b|\bexit 0/i.test(comment))
  );
}

/** It says that exit 1 blocks, as in "exit 1 = block" or "1: deny". */
export function promisesBlockByFailure(comment: string): boolean {
  return /(?:exit(?: code)?s?:? +|^\W*)1 *(?:[=:—–-]+>?|→|to) *(?:block(?:ing|s|ed)?|den(?:y|ied)|reject(?:ed)?)\b/im.test(
    comment,
  );
}

/** It has a word that gates describe themselves with, which is less than a claim. */
export function hintsAtGate(comment: string): boolean {
  return /\b(gate|enforces?)\b/i.test(comment) || refusesAbroad(comment);
}

export function claimsBlocking(comment: string): boolean {
  return comment.split("\n").some((line) => CLAIMS.test(line) && !NOT_A_CLAIM.test(line) && !DISCLAIMS.test(line));
}
