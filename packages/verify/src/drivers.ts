import type { HostName } from "@canarygate/hosts";
import { claudeDriver } from "./claude/driver.ts";
import { codexDriver } from "./codex/driver.ts";
import { copilotDriver } from "./copilot/driver.ts";
import { geminiDriver } from "./gemini/driver.ts";
import type { Driver } from "./session/driver.ts";

export const drivers: Record<HostName, Driver> = {
  claude: claudeDriver,
  codex: codexDriver,
  gemini: geminiDriver,
  copilot: copilotDriver,
};
