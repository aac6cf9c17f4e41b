export { failureStatus, findChecks, readCommand } from "./checks/find-checks.ts";
export { judgeChecks } from "./checks/judge.ts";
export { needsOnlyPipefail } from "./checks/pipefail.ts";
export { findTestCommand, findTestCommands } from "./checks/test-command.ts";
export { checkApplies } from "./coverage/applies.ts";
export { couldSee } from "./coverage/could-see.ts";
export { type ConfigChange, loosenedKinds } from "./coverage/loosening.ts";
export type { Project } from "./coverage/packages.ts";
export type {
  CheckKind,
  CheckMask,
  CheckOptions,
  CheckOutcome,
  CheckScope,
  CustomCheck,
  FoundCheck,
  OutputView,
  ProjectReader,
} from "./model/check.ts";
export { cachedReader } from "./model/files.ts";
export { endsOf, mayPrintStatus } from "./output/ends.ts";
export { type CheckEnd, type CommandEnd, outcomesOf, type StartedCheck, started } from "./output/outcomes.ts";
export type { NamedFailure } from "./output/summary.ts";
export { calledScript } from "./scripts/package-managers.ts";
export { type Install, installOf } from "./table/installs.ts";
export { languageOfFile } from "./table/languages.ts";
export { type Launched, launchedBy } from "./table/launchers.ts";
export {
  CHECK_PROGRAMS,
  FAILS_ON_STDERR,
  FAILURE_STATUS,
  LAUNCHER_PROGRAMS,
  PACKAGE_MANAGERS,
  runsChecks,
  TOOLCHAINS,
} from "./table/programs.ts";
