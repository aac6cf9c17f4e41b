export { findChecks } from "./find-checks.ts";
export type { CheckKind, CheckMask, CheckOptions, CustomCheck, FoundCheck, ProjectReader } from "./model.ts";
export { needsOnlyPipefail } from "./pipefail.ts";
export { findTestCommand } from "./test-command.ts";
