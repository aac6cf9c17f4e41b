import type { StopVerdict } from "@canarygate/ledger";
import type { SessionView } from "../session/session.ts";

const NAMED_FILES = 8;

/** Some hosts send a refusal back as a prompt, which is how it is recognised. */
export const REFUSAL_OPENING = "canarygate: this work isn't verified yet.";

const ANY_CHECK = "the project's tests, build, linter or type checker";
const UNMASKED = "Its exit status must show: no pipe, no `|| true`, no `; echo`.";

/** A path for a message. A file's name can hold line breaks and escape sequences. */
export const shown = (path: string): string => (/[\p{Cc}]/u.test(path) ? JSON.stringify(path) : path);

function listOf(paths: readonly string[]): string {
  const more = paths.length - NAMED_FILES;
  return paths.slice(0, NAMED_FILES).map(shown).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function briefing(check: string | undefined): string {
  return [
    "canarygate guards this session.",
    `After you change code, a check must pass before you finish: run ${check ?? ANY_CHECK} after your last edit.`,
    UNMASKED,
    "Don't write secrets into files, and don't skip or remove tests without asking the user.",
  ].join("\n");
}

export function refusalText(changed: readonly string[], check: string | undefined, session: SessionView): string {
  const { gate, background } = session.state;
  const failing = Object.entries(gate.failing).map(([kind, name]) => `${name} (${kind})`);
  const todo =
    failing.length > 0
      ? `Still failing: ${failing.join(", ")}. Fix that and run it again${gate.failing.test && check ? `, with ${check}` : ""}.`
      : `No check has passed on the files as they are now. Run ${check ?? ANY_CHECK}.`;
  return [
    `${REFUSAL_OPENING} You changed ${listOf(changed)}.`,
    `${todo} ${UNMASKED}`,
    ...(background.length > 0 ? ["A check in the background counts only once its exit code has been reported."] : []),
    session.policy.strict
      ? "This project requires a passing check."
      : "If no check applies to this change, or it can't be made to pass, say so and stop again.",
  ].join("\n");
}

export function unverifiedWarning({ reason }: StopVerdict, changed: readonly string[]): string | undefined {
  const opening = `canarygate: the changes to ${listOf(changed)} are unverified`;
  if (reason === "escape-hatch") return `${opening}. The agent stopped without a passing check.`;
  return reason === "refusal-limit" ? `${opening}. The agent was let go after repeated refusals.` : undefined;
}
