export { findChecks, findTestCommand, needsOnlyPipefail } from "@canarygate/toolchain";
export { decide, defaultPolicy } from "./verdict/decide.ts";
export { type ReplayedStop, replay } from "./verdict/replay.ts";
export { advance, type GateState, initialState, type Pass, standingFailures } from "./verdict/state.ts";
export { type Failure, pathsOf } from "./verdict/width.ts";
