import { Command, Option } from "commander";
import { addReportFlags, type ReportFlags } from "../../flags/outputs.ts";
import { parseText } from "../../flags/values.ts";
import { currentWorld } from "../../io/world.ts";
import { deliverReport } from "../../results/deliver.ts";
import { withGuard } from "./shared.ts";

type Flags = ReportFlags & { staged?: boolean; assumeTrusted?: boolean };

async function diff(range: string | undefined, flags: Flags): Promise<void> {
  const options = { ...currentWorld(), range, staged: flags.staged, assumeTrusted: flags.assumeTrusted };
  await deliverReport(await withGuard(({ guardDiff }) => guardDiff(options)), flags);
}

export function diffCommand(): Command {
  const command = new Command("diff")
    .description("find the secrets that a git range adds, and the tests that it weakens")
    .argument("[range]", "as for git diff, such as main...HEAD; the default is the work tree against HEAD", parseText)
    .option("--staged", "compare what is staged, in place of the work tree")
    .addOption(new Option("--cached", "the same as --staged").implies({ staged: true }))
    .option("--assume-trusted", "apply what .canarygate.json allows, without `guard trust`");
  return addReportFlags(command).action(diff);
}
