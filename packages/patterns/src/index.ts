export { changesOfCommand } from "./commands/changes.ts";
export type { FileChange } from "./model/change.ts";
export type { SecretFinding, WeakenedTest, WeakenedTestRule } from "./model/findings.ts";
export type { Workspace } from "./model/workspace.ts";
export { patternRules } from "./rules.ts";
export { findSecrets } from "./secrets/find.ts";
export { redactSecrets } from "./secrets/redact.ts";
export { countTests, mayHoldTests, type TestCounts } from "./tests/counts.ts";
export { findWeakenedTests } from "./tests/find.ts";
