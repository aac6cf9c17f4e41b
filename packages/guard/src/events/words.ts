/** Some hosts send a refusal back as a prompt, which is how it is recognised. */
export const REFUSAL_OPENING = "canarygate: this work isn't verified yet.";

export const ANY_CHECK = "the project's tests, build, linter or type checker";

export function briefing(check: string | undefined): string {
  return [
    "canarygate guards this session.",
    `After you change code, a check must pass before you finish: run ${check ?? ANY_CHECK} after your last edit.`,
    "Its exit status or its closing summary must show.",
    "Don't write secrets into files, and don't skip or remove tests without asking the user.",
  ].join("\n");
}
