import { explain } from "@canarygate/prober";
import { formatExplanation, formatJson } from "@canarygate/report";
import { Command } from "commander";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { type CallFlags, callOf } from "../flags/call.ts";
import { launching } from "../flags/launch.ts";
import { parseText } from "../flags/values.ts";
import { deliver } from "../results/deliver.ts";

const EXAMPLES = `
Examples:
  canarygate explain 'git push -f'
  canarygate explain --event PreToolUse --tool Read --input '{"file_path": ".env"}'
  canarygate explain --event UserPromptSubmit --prompt 'drop the database'`;

async function explainCall(
  command: string | undefined,
  flags: AuditFlags & CallFlags & { hook?: string },
): Promise<void> {
  const call = await callOf(command, flags, () => process.stdin);
  const explanation = await launching(flags, (options) => explain({ ...options, call, hook: flags.hook }));
  deliver(flags, (format, options) =>
    format === "json" ? formatJson(explanation) : formatExplanation(explanation, options),
  );
}

export function explainCommand(): Command {
  const command = new Command("explain")
    .description("show what every hook does with one call, and the host's decision")
    .argument("[command]", "a shell command, in quotes; hooks are shown it, and it is not executed")
    .option("--hook <id>", "send it to this hook alone", parseText)
    .optionsGroup("The call, in the host's own names:")
    .option("--event <name>", "the event, such as PreToolUse or Stop", parseText)
    .option("--tool <name>", "the tool, such as Write", parseText)
    .option("--input <json>", "the tool's input, or - to read it from stdin")
    .option("--prompt <text>", "the user's prompt")
    .addHelpText("after", EXAMPLES);
  return addAuditFlags(command, { formats: ["text", "json"], unused: ["marker", "strict"] }).action(explainCall);
}
