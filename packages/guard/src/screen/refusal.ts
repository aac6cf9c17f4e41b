import type { GuardAnswer } from "@canarygate/hosts/guard";
import { redactSecrets } from "@canarygate/patterns";
import type { Session } from "../session/session.ts";
import type { Objection } from "./objection.ts";

const MAX_SHOWN = 5;

/** Records objections and words them, the gravest first. Even a file's name may hold a secret. */
export function refuse(objections: readonly Objection[], session: Session): GuardAnswer["refusal"] {
  const shown = objections.toSorted((a, b) => Number(a.ask) - Number(b.ask)).slice(0, MAX_SHOWN);
  for (const { rule, path, ask } of shown) {
    session.facts.push({ type: "finding", action: ask ? "ask" : "deny", rule, path: redactSecrets(path) });
  }
  const lines = shown.map(
    ({ text, rule, id }) => `canarygate: ${redactSecrets(text)}${id ? ` (${rule}, id ${id})` : ""}`,
  );
  return { reason: lines.join("\n"), ask: objections.every(({ ask }) => ask) };
}
