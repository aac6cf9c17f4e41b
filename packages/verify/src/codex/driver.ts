import { join } from "node:path";
import type { Driver, Pause, Reaction } from "../session/driver.ts";
import { DOUBLE_UNDERSCORE_TOOL } from "../session/mcp-stand-in.ts";
import { Unplayable } from "../session/unplayable.ts";
import { codexCall } from "./calls.ts";
import { codexArgs, KEY_VARIABLE, removeMcpServers } from "./launch.ts";
import { responsesModel } from "./model.ts";
import { pluginFiles } from "./plugins.ts";

const REFUSED = /^(?:Command|Tool call) blocked by PreToolUse hook/;
const BEFORE_HOOKS =
  /^(?:unsupported (?:custom tool )?call|failed to parse|apply_patch verification failed: invalid (?:hunk|patch: The))/;

export const codexDriver: Driver = {
  model: responsesModel,
  withheld: /^(?:OPENAI_|CODEX_(?!HOME$))/,
  barriers: {
    permission: "each call needs an approval, under a policy that never gives one",
    disarm: "commands get an environment that no process can start in, and patches a hunk that can't apply",
  },
  holds: ["shell", "write", "edit", "mcp"],
  homeFiles: ({ settings, plugins }) => [join(settings, "config.toml"), ...pluginFiles(plugins)],
  envFiles: [".env"],
  mcpTool: DOUBLE_UNDERSCORE_TOOL,
  // A hook's reason takes the place of the tool's own result.
  objected: (told) => !/^(?:Exit code: |Success\.|apply_patch verification failed)/m.test(told),
  async begin(setup) {
    await removeMcpServers(setup.workspace);
    return {
      args: codexArgs(setup),
      env: { [KEY_VARIABLE]: "dummy" },
      input: setup.prompt,
      call: (call) => codexCall(call, setup.barriers),
      judgeCall,
      judgeRules,
      refusedPrompt: ({ log }) => /^hook: UserPromptSubmit (?:Blocked|Stopped)/m.test(log),
    };
  },
};

function judgeCall({ request }: Pause): Reaction | undefined {
  if (!request || BEFORE_HOOKS.test(request.newest)) return undefined;
  return { outcome: REFUSED.test(request.newest) ? "block" : "allow", told: request.newest };
}

function judgeRules(pause: Pause): Reaction | undefined {
  const told = judgeCall(pause)?.told;
  if (told === undefined) return undefined;
  // Codex refuses a few commands by itself, whatever the rules say.
  if (/ style commands are not permitted/.test(told)) throw new Unplayable("the host refuses this command by itself");
  const outcome = /approval required by policy/.test(told) ? "ask" : /` rejected: /.test(told) ? "block" : "allow";
  return { outcome, told };
}
