import { audit, updateBaseline } from "@canarygate/prober";
import { Command } from "commander";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { auditing } from "../flags/launch.ts";
import { parseText } from "../flags/values.ts";
import { printError } from "../io/output.ts";
import { deliverReport } from "../results/deliver.ts";

async function runAudit(flags: AuditFlags & { hook?: string; updateBaseline?: boolean }): Promise<void> {
  const report = await auditing(flags, (options) =>
    flags.updateBaseline ? updateBaseline(options) : audit({ ...options, hook: flags.hook }),
  );
  deliverReport(report, flags);
  if (flags.updateBaseline && !report.baseline) {
    printError("the baseline was not saved: that takes at least one hook, and settings that can all be read");
  }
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
