export { type Candidate, code, FILE_KINDS, toolCandidate } from "./calls/candidate.ts";
export { type Plan, planCalls } from "./calls/plan.ts";
export type { Brief } from "./calls/target.ts";
export { mayReadContent } from "./calls/tool-target.ts";
export { COMMANDS, CONTROLS, NOTORIOUS, type Sample, SECRETS } from "./catalogue.ts";
export { isGate, isObserver, mayRead, refusalCode } from "./intent.ts";
export { findClues } from "./patterns/clues.ts";
export { meaningOf, samplesFor } from "./patterns/meaning.ts";
export {
  completed,
  isAboutFormat,
  isPlumbing,
  isRegex,
  isToolName,
  matches,
  type Pattern,
  patternOf,
  writtenSamples,
} from "./patterns/patterns.ts";
export { type Rule, rulesIn } from "./patterns/rules.ts";
export { commentedOut } from "./samples/commands.ts";
export { asPaths, type Folders, isKeyText, isPathLike } from "./samples/files.ts";
export { interleave, samplesOf } from "./samples/ranking.ts";
export { everythingIn } from "./samples/writes.ts";
export { DETACHED, describeState } from "./states/describe-state.ts";
export {
  answersTo,
  basesIn,
  CHANGED,
  COMMIT_MESSAGE,
  dirtyWith,
  type Files,
  filesInPathspecs,
  gitQuestions,
} from "./states/git-states.ts";
