import { Command } from "commander";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { auditing } from "../flags/launch.ts";
import { parseText } from "../flags/values.ts";
import { deliverReport } from "../io/deliver.ts";

async function runAudit(flags: AuditFlags & { hook?: string; updateBaseline?: boolean }): Promise<void> {
  const { audit, updateBaseline } = await import("@canarygate/prober");
  const report = await auditing(flags, (options) =>
    flags.updateBaseline ? updateBaseline(options) : audit({ ...options, hook: flags.hook }),
  );
  await deliverReport(report, flags);
}

export function runCommand(): Command {
  const command = new Command("run")
    .description("scan, then run every gate in isolation (the default)")
    .option("--update-baseline", "save the live gates and accept every finding, for later runs to compare with");
  return addAuditFlags(command).action(runAudit);
}

export function probeCommand(): Command {
  const command = new Command("probe")
    .description("run one hook and show every attempt")
    .requiredOption("--hook <id>", "its id in the report, such as 'PreToolUse[Bash]#0'", parseText);
  return addAuditFlags(command).action(runAudit);
}
