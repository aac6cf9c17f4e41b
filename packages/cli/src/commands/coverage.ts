import { coverage } from "@canarygate/prober";
import { type CoverageFormat, coverageFormats, formatCoverage } from "@canarygate/report";
import { catalogue } from "@canarygate/scanner";
import { Command } from "commander";
import { exitCodeOfCoverage } from "../exit/exit-code.ts";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { launching } from "../flags/launch.ts";
import { parseText } from "../flags/values.ts";
import { showProgress } from "../io/progress.ts";
import { deliver } from "../results/deliver.ts";

const AFTER_HELP = `
Examples:
  canarygate coverage
  canarygate coverage --output coverage.html
  canarygate coverage --require git,read-secrets`;

async function showCoverage(flags: AuditFlags & { require?: string[] }): Promise<void> {
  const result = await launching(flags, (options) =>
    coverage({ ...options, require: flags.require, onProgress: showProgress }),
  );
  deliver(flags, (format, options) => formatCoverage(result, format as CoverageFormat, options));
  process.exitCode = exitCodeOfCoverage(result, { rules: catalogue });
}

export function coverageCommand(): Command {
  const addCategories = (value: string, earlier: string[] = []) => [
    ...earlier,
    ...value.split(",").map((name) => parseText(name).trim()),
  ];
  const command = new Command("coverage")
    .description("show which harmful actions your hooks and permission rules stop, and which get through")
    .option(
      "--require <category>",
      "exit 1 if anything gets through in this category, or in `all` (repeatable)",
      addCategories,
    )
    .addHelpText("after", AFTER_HELP);
  return addAuditFlags(command, { formats: coverageFormats, unused: ["marker", "strict", "observers"] }).action(
    showCoverage,
  );
}
