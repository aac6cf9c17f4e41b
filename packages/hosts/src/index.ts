export { isWithin } from "@canarygate/files";
export { checkCall } from "./check-call.ts";
export { nearest } from "./common/nearest.ts";
export { hostNamed, hostOfFile, hosts } from "./hosts.ts";
export type { Call, EventRole, EventRules, Outcome, Tool, ToolArguments, ToolKind, Turn } from "./model/call.ts";
export type { LoadFault, LoadFaultArguments, Loss } from "./model/fault.ts";
export type { Hook, HostName, Position, Scope } from "./model/hook.ts";
export type { Host } from "./model/host.ts";
export type { Launch, Session } from "./model/launch.ts";
export type {
  FileFault,
  FoundHook,
  Loaded,
  LoadRequest,
  Path,
  Repository,
  SettingsDocument,
  SettingsReader,
} from "./model/load.ts";
export type { Condition, Matcher } from "./model/matcher.ts";
export type { IgnoredCause, PermissionDecision, PermissionRule } from "./model/permission.ts";
export type { HookRun, RefusalRecipe, Reply, ReplyFault, ReplyFaultArguments } from "./model/reply.ts";
