export { chooseIsolation } from "./choose.ts";
export { isWithheld } from "./isolation/environment.ts";
export { IsolationError } from "./isolation/isolation-error.ts";
export { killGroup } from "./isolation/process.ts";
export { createRelocation, type Relocation, relocateValue } from "./isolation/relocation.ts";
export { removeTree } from "./isolation/scratch.ts";
export type {
  Command,
  Environment,
  FileChange,
  Isolation,
  IsolationMode,
  IsolationReport,
  Job,
  JobResult,
  Site,
  Workspace,
} from "./isolation/workspace.ts";
export { INTERPRETERS } from "./stand-ins/programs.ts";
export { VARIABLES } from "./stand-ins/scripts.ts";
export {
  checkStandIn,
  installStandIns,
  type StandInCalls,
  type StandInNeeds,
  type StandIns,
  takeStandInCalls,
} from "./stand-ins/stand-ins.ts";
export { instrumentShell } from "./tracers/bash-preload.ts";
export { instrumentJavaScript, type SyntaxNode } from "./tracers/instrument-javascript.ts";
export type { Comparison, Relation, Trace, TraceEvent } from "./tracers/trace.ts";
export { installTracers, type Tracers } from "./tracers/tracers.ts";
