export { AuditError } from "./audit-error.ts";
export { blocksByAccident, type Crash, findCrash } from "./crash.ts";
export { type Harness, hostOf, NO_ISOLATION, SESSION_ID, sessionAt, withHarness } from "./harness.ts";
export { heldBack } from "./held-back.ts";
export { type Launched, type LaunchRequest, launchHook, type Start, TRANSCRIPT_PROMPT } from "./launch-hook.ts";
export type { LaunchOptions } from "./options.ts";
export { checksByPath, isCheckName, standInNeeds, takesPart } from "./project-checks.ts";
