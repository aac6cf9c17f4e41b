export { AuditError } from "./audit-error.ts";
export { applyState } from "./conditions/apply-state.ts";
export { suspectsOf } from "./conditions/experiment.ts";
export { applyEdits } from "./conditions/text-edits.ts";
export { blocksByAccident, type Crash, findCrash } from "./crash.ts";
export { type Harness, hostOf, NO_ISOLATION, SESSION_ID, sessionAt, withHarness } from "./harness.ts";
export { heldBack } from "./held-back.ts";
export { type Launched, type LaunchRequest, launchHook, type Start, TRANSCRIPT_PROMPT } from "./launch-hook.ts";
export type { Attempt, Scenario, Step } from "./observation/attempt.ts";
export {
  type Assumptions,
  type Conditions,
  excerpts,
  hasFailingChecks,
  isActual,
  isRefused,
  isSequence,
  labelOf,
  madeFiles,
  type Observation,
  type Probe,
  passedCleanly,
  passedUnbroken,
  stagedIn,
  statesIn,
  toAttempt,
  toScenario,
  triedToRefuse,
  under,
  warnsOnly,
  withMore,
  withStates,
} from "./observation/observation.ts";
export type { LaunchOptions } from "./options.ts";
export { checksByPath, isCheckName, standInNeeds, takesPart } from "./project-checks.ts";
export { Runner, type Stress, weightOf } from "./runner.ts";
