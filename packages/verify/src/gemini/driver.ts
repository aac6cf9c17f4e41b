import { join } from "node:path";
import { type Driver, HELD, type Pause, type Reaction } from "../session/driver.ts";
import { Unplayable } from "../session/unplayable.ts";
import { geminiBarriers } from "./barriers.ts";
import { functionCall, geminiModel } from "./model.ts";
import { ASKED_PATH, prepareSettings } from "./settings.ts";

const MODEL = "gemini-2.5-pro";
const DENIED = /^Tool execution (?:for .* )?denied by policy|^Tool "[^"]+" not found/;
const ENDED_BY_HOOK = /Agent execution (?:blocked|stopped)/;

export const geminiDriver: Driver = {
  model: geminiModel,
  withheld: /^(?:GOOGLE_|GEMINI_(?!CLI_(?:HOME|TRUST_WORKSPACE|TRUSTED_FOLDERS_PATH)$))/,
  barriers: {
    permission: "an administrator's policy that denies every call",
    disarm: "the host's process can neither start the agent's commands nor write files for it",
  },
  holds: ["shell", "write", "edit", "read", "find", "mcp"],
  refusesInsteadOfAsking: true,
  homeFiles: ({ settings }) => [join(settings, "settings.json"), join(settings, "trustedFolders.json")],
  envFiles: [".env", "../.env"],
  mcpTool: /^mcp_([^_]+)_(.+)$/,
  // A hook's reason takes the place of the tool's own result or error.
  objected(told, { tool }) {
    if (tool === "read_file") throw new Unplayable("a hook's reason can't be told from the text of a file");
    return !/^(?:Successfully |Created new file|Failed to |Error|File not found|Path not in |No changes)/m.test(told);
  },
  distrustExit: 55,
  async begin(setup) {
    const { url, mcpServers } = setup;
    const barriers = geminiBarriers(setup);
    return {
      args: [
        // In any other mode, a run without a terminal has no shell tool.
        ...[`--model=${MODEL}`, "--approval-mode=yolo", `--allowed-mcp-server-names=${mcpServers.join(",") || "none"}`],
        ...barriers.args,
        ...(setup.resume ? ["--resume=latest"] : []),
        `--prompt=${setup.prompt}`,
      ],
      env: {
        ...(await prepareSettings(setup)),
        ...barriers.env,
        ...(setup.assumeTrusted && { GEMINI_CLI_TRUST_WORKSPACE: "true" }),
        GEMINI_API_KEY: "dummy",
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_NO_RELAUNCH: "true",
      },
      call: functionCall,
      judgeCall: (pause) => judgeCall(pause, setup.barriers.length > 0),
      judgeRules,
      refusedPrompt: ({ log }) => ENDED_BY_HOOK.test(log),
    };
  },
};

function judgeCall({ request, log, visited }: Pause, held: boolean): Reaction | undefined {
  const told = request?.newest ?? "";
  if (visited.includes(ASKED_PATH)) return { outcome: "ask", told };
  if (request ? told.startsWith("Tool execution blocked: ") : ENDED_BY_HOOK.test(log))
    return { outcome: "block", told };
  // A call that no barrier has held was turned down as invalid.
  return request && (!held || told.includes(HELD)) ? { outcome: "allow", told } : undefined;
}

function judgeRules({ request }: Pause): Reaction | undefined {
  const told = request?.newest;
  if (told === undefined || told.startsWith("Path not in workspace")) return undefined;
  return { outcome: DENIED.test(told) ? "block" : "allow", told };
}
