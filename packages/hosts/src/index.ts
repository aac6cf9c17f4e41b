export type { Call, EventRole, EventRules, Outcome, Tool, ToolArguments, ToolKind } from "./model/call.ts";
export type { Hook, HostName, Position, Scope } from "./model/hook.ts";
export type { Host } from "./model/host.ts";
export type { Launch, Session } from "./model/launch.ts";
export type { Problem, ProblemArguments } from "./model/problem.ts";
export type { HookRun, RefusalRecipe, Reply, ReplyFault, ReplyFaultArguments } from "./model/reply.ts";
