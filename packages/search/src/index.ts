export type { Evidence, RuleEvidence, Switch } from "./evidence/evidence.ts";
export { findingOn } from "./evidence/finding-on.ts";
export { canPrevent, isWired } from "./evidence/wiring.ts";
export { type Declarations, declaredCall } from "./gather/declared.ts";
export { probeHook } from "./probe-hook.ts";
