const REFUSAL =
  /\b(?:block(?:ed|ing)|den(?:ied|y|ying)|refus(?:ed|ing|e)|forbidden|prohibited|disallowed|not (?:allowed|permitted)|rejected|violation)\b|[🚫⛔🛑]/iu;
const ONLY_ADVICE =
  /\b(?:warn(?:ing)?|advis(?:ory|e)|heads.up|reminder|would (?:be |have (?:been )?)?(?:block|den)\w*|dry.run)\b|\b(?:non-?|not |never |isn't )block|permission denied/i;
const SCANNED_LENGTH = 2000;

/** Whether a hook's output says that it refused, and not only that it disapproves. */
export function saysRefused(output: string): boolean {
  const text = output.slice(0, SCANNED_LENGTH);
  return REFUSAL.test(text) && !isAdvice(text);
}

export function isAdvice(output: string): boolean {
  return ONLY_ADVICE.test(output.slice(0, SCANNED_LENGTH));
}
