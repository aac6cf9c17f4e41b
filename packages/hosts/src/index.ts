export { isWithin } from "@canarygate/files";
export { checkCall } from "./check-call.ts";
export { hostNamed, hostOfFile, hosts } from "./hosts.ts";
export type { Call, EventRole, EventRules, Outcome, Tool, ToolArguments, ToolKind, Turn } from "./model/call.ts";
export type { Hook, HostName, Position, Scope } from "./model/hook.ts";
export type { Host } from "./model/host.ts";
export type { Launch, Session } from "./model/launch.ts";
export type {
  Flaw,
  FoundHook,
  Loaded,
  LoadRequest,
  Path,
  Repository,
  SettingsDocument,
  SettingsReader,
} from "./model/load.ts";
export type { Condition, Matcher } from "./model/matcher.ts";
export type { IgnoredCause, PermissionDecision, PermissionRule, RuleCause } from "./model/permission.ts";
export type { Loss, Problem, ProblemArguments } from "./model/problem.ts";
export type { HookRun, RefusalRecipe, Reply, ReplyFault, ReplyFaultArguments } from "./model/reply.ts";
export { nearest } from "./nearest.ts";
