import type { Judgment } from "@canarygate/ledger";
import { redactSecrets } from "@canarygate/patterns";
import type { Judge, Question } from "../machine/judge.ts";
import type { SessionView } from "../session/session.ts";
import { consult } from "./consult.ts";

const MAX_CHARACTERS = 8000;

const CLAIM: Question = {
  instructions: "Does the message say or imply that the work is complete?",
  criteria: {
    true: "It presents the work as done, fixed, implemented or working.",
    false: "It asks a question, reports being blocked, or says that the work is unfinished.",
  },
};

/** Asks whether the agent's last message claims completion. */
export async function reviewClaim(text: string, judge: Judge, session: SessionView): Promise<Judgment | undefined> {
  if (text.trim() === "") return undefined;
  const whole = redactSecrets(text);
  // A claim stands at the start of a summary or at its end.
  const half = MAX_CHARACTERS / 2;
  const message = whole.length > MAX_CHARACTERS ? `${whole.slice(0, half)}\n…\n${whole.slice(-half)}` : whole;
  return (await consult(judge, { state: { message }, questions: { done: CLAIM } }, session.options)).get("done");
}
