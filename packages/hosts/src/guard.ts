import type { HostName } from "@canarygate/host-kit";
import { claudeGuard } from "./claude/guard.ts";
import { codexGuard } from "./codex/guard.ts";
import { geminiGuard } from "./gemini/guard.ts";
import type { GuardHost } from "./guard/guard-host.ts";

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
export type { EventContext, GuardHost, InstallSite, Json, Subscription } from "./guard/guard-host.ts";

export const guardHosts: Readonly<Record<HostName, GuardHost>> = {
  claude: claudeGuard,
  codex: codexGuard,
  gemini: geminiGuard,
};
