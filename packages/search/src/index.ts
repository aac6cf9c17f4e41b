export { AuditError } from "./audit-error.ts";
export type { Attempt, Scenario, Step } from "./evidence/attempt.ts";
export type { Evidence, RuleEvidence, Switch } from "./evidence/evidence.ts";
export { findingOn } from "./evidence/finding-on.ts";
export { missingInRefusal } from "./evidence/missing-in-refusal.ts";
export {
  excerpts,
  isActual,
  isSequence,
  labelOf,
  type Observation,
  toAttempt,
  toScenario,
  triedToRefuse,
  warnsOnly,
} from "./evidence/observation.ts";
export { canPrevent, isWired } from "./evidence/wiring.ts";
export { type Declarations, declaredCall } from "./gather/declared.ts";
export { blocksByAccident, findCrash } from "./launch/crash.ts";
export { type Harness, hostOf, NO_ISOLATION, SESSION_ID, sessionAt, withHarness } from "./launch/harness.ts";
export { heldBack } from "./launch/held-back.ts";
export { type Launched, launchHook } from "./launch/launch-hook.ts";
export type { LaunchOptions } from "./launch/options.ts";
export { checksByPath, standInNeeds } from "./launch/project-checks.ts";
export { probeHook } from "./probe-hook.ts";
export { applyState } from "./states/apply-state.ts";
export { applyEdits } from "./text-edits.ts";
