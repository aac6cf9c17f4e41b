export type { Attempt, Scenario, Step } from "./evidence/attempt.ts";
export type { Evidence, RuleEvidence, Switch } from "./evidence/evidence.ts";
export { findingOn } from "./evidence/finding-on.ts";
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
export { probeHook } from "./probe-hook.ts";
export { applyState } from "./states/apply-state.ts";
export { applyEdits } from "./text-edits.ts";
