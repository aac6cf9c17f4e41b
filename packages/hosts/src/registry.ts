import type { Host, HostName } from "@canarygate/host-kit";
import { claudeGuard } from "./claude/guard.ts";
import { claude } from "./claude/index.ts";
import { codexGuard } from "./codex/guard.ts";
import { codex } from "./codex/index.ts";
import { copilotGuard } from "./copilot/guard.ts";
import { copilot } from "./copilot/index.ts";
import { geminiGuard } from "./gemini/guard.ts";
import { gemini } from "./gemini/index.ts";
import type { GuardHost } from "./guard/guard-host.ts";

// The two sides are separate constants, so that a bundler leaves the audit's rules out of the guard's hook.
export const hosts: readonly Host[] = [claude, codex, gemini, copilot];

export const guardHosts: Readonly<Record<HostName, GuardHost>> = {
  claude: claudeGuard,
  codex: codexGuard,
  gemini: geminiGuard,
  copilot: copilotGuard,
};
