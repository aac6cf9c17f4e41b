import { assignedSecrets } from "./assignments.ts";
import { basicCredentials } from "./basic.ts";
import type { SecretMatch } from "./match.ts";
import { privateKeys } from "./private-keys.ts";
import { providerTokens } from "./tokens.ts";
import { urlCredentials } from "./urls.ts";

/** Every secret in a text, in order. Overlapping ones become one, named by the rule that says most. */
export function scan(text: string): SecretMatch[] {
  const matches = [
    ...privateKeys(text),
    ...providerTokens(text),
    ...urlCredentials(text),
    ...basicCredentials(text),
    ...assignedSecrets(text),
  ];
  const merged: SecretMatch[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else merged.push(match);
  }
  return merged;
}
