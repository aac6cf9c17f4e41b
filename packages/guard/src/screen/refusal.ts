import type { GuardAnswer } from "@canarygate/hosts/guard";
import { redactSecrets } from "@canarygate/patterns";
import { type GuardFinding, sentenceOf } from "../findings/finding.ts";
import type { Session } from "../session/session.ts";

const MAX_SHOWN = 5;
const MAX_RECORDED = 100;

/** Records findings and words them, the gravest first. Even a file's name may hold a secret. */
export function refuse(findings: readonly GuardFinding[], call: string, session: Session): GuardAnswer["refusal"] {
  const sorted = findings.toSorted((a, b) => Number(a.ask) - Number(b.ask));
  for (const { rule, path, ask } of sorted.slice(0, MAX_RECORDED)) {
    session.facts.push({ type: "finding", action: ask ? "ask" : "deny", rule, path: redactSecrets(path), call });
  }
  const lines = sorted
    .slice(0, MAX_SHOWN)
    .map((each) => `canarygate: ${redactSecrets(sentenceOf(each, "this would"))}`);
  if (sorted.length > MAX_SHOWN) lines.push(`canarygate: there are ${sorted.length - MAX_SHOWN} more findings.`);
  return { reason: lines.join("\n"), ask: findings.every(({ ask }) => ask) };
}
