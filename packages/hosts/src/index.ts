export { isWithin } from "@canarygate/files";
export type {
  Call,
  Condition,
  EventRole,
  EventRules,
  FileFault,
  FoundHook,
  Hook,
  HookRun,
  Host,
  HostName,
  IgnoredCause,
  Launch,
  Loaded,
  LoadFault,
  LoadFaultArguments,
  LoadRequest,
  Loss,
  Matcher,
  Outcome,
  Path,
  PayloadKeys,
  PermissionDecision,
  PermissionRule,
  Position,
  RefusalRecipe,
  Reply,
  ReplyFault,
  ReplyFaultArguments,
  Repository,
  RuleCause,
  Scope,
  Session,
  SettingsDocument,
  SettingsReader,
  Tool,
  ToolArguments,
  ToolKind,
  Turn,
} from "@canarygate/host-kit";
export { commandKeys, guessedTool, nearest, sentMessageField, toolNames, toolOfKind } from "@canarygate/host-kit";
export { checkCall } from "./check-call.ts";
export { hostNamed, hostOfFile } from "./find.ts";
export { hosts } from "./registry.ts";
export { translateCall } from "./translate-call.ts";
export { isRefusalExit, type Vocabulary, vocabulary } from "./vocabulary.ts";
