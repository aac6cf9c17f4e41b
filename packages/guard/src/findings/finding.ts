import type { FileChange, SecretFinding, WeakenedTest, WeakenedTestRule } from "@canarygate/patterns";
import { shown } from "../machine/shown.ts";

/** Something in a change that the user should decide on. */
export interface GuardFinding {
  rule: string;
  path: string;
  line?: number;
  /** Names it in the config's list of allowed findings. */
  id?: string;
  /** The user may overrule it. */
  ask: boolean;
  /** What the change does, in words that can follow "this would" or "the changes". */
  action: string;
  advice: string;
}

/** A change whose `path` is relative to its work tree, or absolute if it lies outside the project. */
export interface PlacedChange extends FileChange {
  file: string;
  /** The work tree that holds it. */
  root?: string;
}

export const LOOSENED = "check-loosened";
export const EXPOSED = "secret-exposed";

const WEAKENINGS: Record<WeakenedTestRule, (finding: Pick<WeakenedTest, "count" | "marker">) => string> = {
  "test-file-deleted": () => "delete the test file",
  "test-file-emptied": () => "remove every test from",
  "test-removed": ({ count }) => `remove or comment out ${count === 1 ? "a test" : `${count} tests`} in`,
  "test-skipped": ({ marker }) => `skip tests with ${marker} in`,
  "test-focused": ({ marker }) => `shut out the other tests with ${marker} in`,
  "test-gutted": ({ count }) => `take the assertions out of ${count === 1 ? "a test" : `${count} tests`} in`,
};

export const isLoss = ({ rule }: { rule: string }): boolean => /^test-(removed|file-)/.test(rule);

export function secretFinding({ rule, provider, path, line, fingerprint }: SecretFinding, ask = false): GuardFinding {
  const what = provider === "Generic" ? "a secret" : `a secret for ${provider}`;
  const advice = "Read it from the environment, or keep it in a .env file that git ignores.";
  return { rule, path, line, id: fingerprint, ask, action: `write ${what} to ${shown(path || ".")}:${line}`, advice };
}

export function testFinding(found: Omit<WeakenedTest, "fingerprint"> & { fingerprint?: string }): GuardFinding {
  const { rule, path, line, fingerprint: id } = found;
  const advice = "Weakening tests needs the user's consent.";
  return { rule, path, line, id, ask: true, action: `${WEAKENINGS[rule](found)} ${shown(path)}`, advice };
}

/** One line for a finding. `subject` is "this would" or "the changes". */
export function sentenceOf({ action, advice, rule, id }: GuardFinding, subject: string): string {
  const name = id ? ` (${rule}, id ${id})` : rule.startsWith("guard-") ? "" : ` (${rule})`;
  return `${subject} ${action}. ${advice}${name}`;
}
