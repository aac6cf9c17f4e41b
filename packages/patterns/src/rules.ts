import { tokenShapes } from "./secrets/providers.ts";

/** The name of every rule that a finding can have. */
export function patternRules(): string[] {
  const secrets = ["private-key", "url-credentials", "basic-credentials", "assigned-password", "assigned-secret"];
  const tests = ["file-deleted", "file-emptied", "removed", "skipped", "focused", "gutted"];
  return [...new Set(tokenShapes().map(([rule]) => rule)), ...secrets, ...tests.map((rule) => `test-${rule}`)];
}
