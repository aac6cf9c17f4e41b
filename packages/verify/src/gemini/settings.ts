import { join } from "node:path";
import { appendItem, setValue } from "@canarygate/config";
import type { TurnSetup } from "../session/driver.ts";
import { mcpPath } from "../session/mcp-stand-in.ts";

/** Requested when the host is about to ask the user, which it can't do without a terminal. */
export const ASKED_PATH = "/asked";
const URL_VARIABLE = "CANARYGATE_MOCK_URL";
const SIGNAL_ASK = `node -e "fetch(process.env.${URL_VARIABLE} + '${ASKED_PATH}')"`;

const OVERRIDES: Record<string, unknown> = {
  "/security/auth/selectedType": "gemini-api-key",
  "/general/enableAutoUpdate": false,
  "/general/enableAutoUpdateNotification": false,
  "/privacy/usageStatisticsEnabled": false,
  "/telemetry/enabled": false,
  "/tools/useRipgrep": false,
  "/tools/sandbox": false,
  "/tools/shell/enableInteractiveShell": false,
};

/** The host has no flags for these, so they go into the workspace's copies. Returns the variables that they use. */
export async function prepareSettings(setup: TurnSetup): Promise<Record<string, string>> {
  const { workspace, url, mcpServers, resume } = setup;
  const standIns = mcpServers.map((name) => [name, { httpUrl: `\${${URL_VARIABLE}}${mcpPath(name)}` }]);
  const overrides = Object.entries({ ...OVERRIDES, "/mcpServers": Object.fromEntries(standIns) });
  const override = (file: string, text: string) =>
    overrides.reduce((edited, [pointer, value]) => setValue({ file, text: edited }, pointer, value), text);
  const signal = { hooks: [{ type: "command", command: SIGNAL_ASK }] };

  const user = join(workspace.userFolder, "settings.json");
  const project = join(workspace.world.cwd, ".gemini", "settings.json");
  if (!resume) {
    await workspace.editSettings(user, (text) =>
      unlessBroken(() => appendItem({ file: user, text: override(user, text || "{}") }, "/hooks/Notification", signal)),
    );
    await workspace.editSettings(project, (text) => text && unlessBroken(() => override(project, text)));
  }
  return { [URL_VARIABLE]: url };
}

/** A file that can't be edited stays as it is, for the host to meet its fault. */
function unlessBroken(edit: () => string): string | undefined {
  try {
    return edit();
  } catch {
    return undefined;
  }
}
