export type { HostName } from "@canarygate/host-kit";
export type {
  CommandResult,
  EndedTask,
  EventKind,
  FileEdit,
  GuardAnswer,
  GuardEvent,
  Replacement,
  ToolAction,
} from "./guard/event.ts";
export { glanceAt } from "./guard/glance.ts";
export type { EventContext, GuardHost, InstallSite, Json, Subscription } from "./guard/guard-host.ts";
export { notice } from "./guard/reply.ts";
export { guardHosts } from "./registry.ts";
