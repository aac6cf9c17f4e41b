export { findChecks, findTestCommand, needsOnlyPipefail } from "@canarygate/toolchain";
export { decide, defaultPolicy } from "./verdict/decide.ts";
export { type ReplayedStop, replay } from "./verdict/replay.ts";
export { advance, type GateState, initialState } from "./verdict/state.ts";
