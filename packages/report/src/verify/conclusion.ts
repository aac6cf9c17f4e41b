import type { Verification, VerifiedHook } from "@canarygate/prober/real-host";
import type { Conclusion } from "../summary/conclusion.ts";
import { count } from "../text/words.ts";

/** An observer counts only where its feedback on a call was played. */
export function gatesOf({ hooks, permissions = [] }: Verification): VerifiedHook[] {
  return [...hooks, ...permissions].filter(
    ({ status, agreement }) => status !== "observer" || agreement !== "unplayed",
  );
}

function tally(verification: Verification) {
  const gates = gatesOf(verification);
  const those = (agreement: VerifiedHook["agreement"]) => gates.filter((gate) => gate.agreement === agreement).length;
  return { total: gates.length, agreed: those("agrees"), disagreed: those("disagrees"), unplayed: those("unplayed") };
}

/** Whether the hosts contradict the audit or confirm none of it. With `strict`, they must confirm all of it. */
export function isUnconfirmed(verification: Verification, { strict }: { strict?: boolean } = {}): boolean {
  const { agreed, disagreed, unplayed } = tally(verification);
  return disagreed > 0 || agreed === 0 || (strict === true && unplayed > 0);
}

export function concludeVerification(verification: Verification): Conclusion {
  const { total, agreed, disagreed, unplayed } = tally(verification);
  if (total === 0) return { text: "There is no gate to verify.", tone: "doubt" };
  const failing = gatesOf(verification).filter(({ status }) => status !== "alive" && status !== "observer").length;
  const sentences = [
    `${agreed} of ${count(total, "verdict")} confirmed by the host.`,
    disagreed > 0 && `${disagreed} contradicted: believe the host, and please report this.`,
    unplayed > 0 && `${unplayed} could not be played.`,
    failing > 0 && `The audit did not find ${count(failing, "gate")} alive; \`canarygate run\` says why.`,
  ];
  const tone = disagreed > 0 || failing > 0 ? "bad" : unplayed > 0 ? "doubt" : "good";
  return { text: sentences.filter(Boolean).join(" "), tone };
}
