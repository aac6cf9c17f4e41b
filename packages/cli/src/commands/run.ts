import { Command } from "commander";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { launching } from "../flags/launch.ts";
import { parseText } from "../flags/values.ts";
import { deliverReport } from "../io/deliver.ts";
import { showProgress } from "../io/progress.ts";

async function runAudit(flags: AuditFlags & { hook?: string }): Promise<void> {
  const { audit } = await import("@canarygate/prober");
  const { declareGuard } = await import("@canarygate/guard");
  const report = await launching(flags, (options) =>
    audit({ ...options, hook: flags.hook, marker: flags.marker, declare: declareGuard, onProgress: showProgress }),
  );
  await deliverReport(report, flags);
}

export function runCommand(): Command {
  const command = new Command("run").description("scan, then run every gate in isolation (the default)");
  return addAuditFlags(command).action(runAudit);
}

export function probeCommand(): Command {
  const command = new Command("probe")
    .description("run one hook and show every attempt")
    .requiredOption("--hook <id>", "its id in the report, such as 'PreToolUse[Bash]#0'", parseText);
  return addAuditFlags(command).action(runAudit);
}
