export { findChecks } from "./checks/find-checks.ts";
export { needsOnlyPipefail } from "./checks/pipefail.ts";
export { findTestCommand } from "./checks/test-command.ts";
export type { CheckKind, CheckMask, CheckOptions, CustomCheck, FoundCheck, ProjectReader } from "./model/check.ts";
export { calledScript } from "./scripts/package-managers.ts";
export { type Launched, launchedBy } from "./table/launchers.ts";
export {
  CHECK_PROGRAMS,
  FAILURE_STATUS,
  LAUNCHER_PROGRAMS,
  PACKAGE_MANAGERS,
  runsChecks,
  TOOLCHAINS,
} from "./table/programs.ts";
