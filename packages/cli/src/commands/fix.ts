import { formatFixPlan, formatJson } from "@canarygate/report";
import { Command, Option } from "commander";
import { exitCodeOfFix } from "../exit-code.ts";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { auditing } from "../flags/launch.ts";
import { ask, canAsk } from "../io/ask.ts";
import { deliver } from "../io/deliver.ts";
import { print, printError } from "../io/output.ts";

interface FixFlags extends AuditFlags {
  dryRun?: boolean;
  yes?: boolean;
}

async function runFix(flags: FixFlags): Promise<void> {
  const [{ applyFixes, planFixes }, { catalogue }] = await Promise.all([
    import("@canarygate/prober/fix"),
    import("@canarygate/scanner"),
  ]);
  await auditing(flags, async (options) => {
    const plan = await planFixes(options);
    const isJson = flags.format === "json";
    if (!isJson) await deliver(flags, (_, layout) => formatFixPlan(plan, layout));

    const offered = plan.files.length > 0 && !flags.dryRun;
    const applied = offered && (flags.yes === true || (canAsk() && (await ask("Save these repairs?", options.signal))));
    if (applied) applyFixes(plan);
    if (isJson) await deliver(flags, () => formatJson({ ...plan, applied }));
    else if (applied) print("Saved. `canarygate verify` confirms the verdicts through the real host.\n");
    if (offered && !applied && !canAsk())
      printError("nothing was written: pass --yes to save the repairs without being asked");
    process.exitCode = exitCodeOfFix(plan, applied, { rules: catalogue });
  });
}

export function fixCommand(): Command {
  const command = new Command("fix")
    .description("repair what has one right answer, once the repair is proven in isolation")
    .addOption(new Option("--dry-run", "show the repairs and save nothing").conflicts("yes"))
    .option("--yes", "save the repairs without asking");
  return addAuditFlags(command, { formats: ["text", "json"], unused: ["strict"] }).action(runFix);
}
