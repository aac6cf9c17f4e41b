export type { CheckKind, CheckMask, CheckOptions, CustomCheck, FoundCheck, ProjectReader } from "./checks/index.ts";
export { findChecks, findTestCommand, needsOnlyPipefail } from "./checks/index.ts";
export { decide, defaultPolicy } from "./verdict/decide.ts";
export { type ReplayedStop, replay } from "./verdict/replay.ts";
export { advance, type GateState, initialState } from "./verdict/state.ts";
