import { applyFixes, planFixes } from "@canarygate/prober/fix";
import { formatFixPlan, formatJson } from "@canarygate/report";
import { catalogue } from "@canarygate/scanner";
import { Command, Option } from "commander";
import { exitCodeOfFix } from "../exit/exit-code.ts";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { auditing } from "../flags/launch.ts";
import { outputsOf } from "../flags/outputs.ts";
import { ask, canAsk } from "../io/ask.ts";
import { print, printError } from "../io/output.ts";
import { printResult, type Render, saveResult } from "../results/deliver.ts";

interface FixFlags extends AuditFlags {
  dryRun?: boolean;
  yes?: boolean;
}

async function runFix(flags: FixFlags): Promise<void> {
  await auditing(flags, async (options) => {
    const plan = await planFixes(options);
    const render =
      (applied: boolean): Render =>
      (format, layout) =>
        format === "json" ? formatJson({ ...plan, applied }) : formatFixPlan(plan, layout);
    // Text comes before the question, which is about it. JSON comes after, since it holds the answer.
    const printsText = outputsOf(flags).stdout === "text";
    if (printsText) printResult(flags, render(false));

    const offered = plan.files.length > 0 && !flags.dryRun;
    const applied = offered && (flags.yes === true || (canAsk() && (await ask("Save these repairs?", options.signal))));
    if (applied) applyFixes(plan);
    if (!printsText) printResult(flags, render(applied));
    else if (applied) print("Saved. `canarygate verify` confirms the verdicts through the real host.\n");
    saveResult(flags, render(applied));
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
