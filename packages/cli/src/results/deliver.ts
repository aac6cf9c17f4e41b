import { writeFileSync } from "node:fs";
import { formatReport, type Report, type ReportFormat, type ReportOptions } from "@canarygate/report";
import manifest from "../../package.json" with { type: "json" };
import { exitCodeOf } from "../exit/exit-code.ts";
import { Failure, messageOf } from "../exit/failure.ts";
import { type OutputFormat, outputsOf, type ReportFlags } from "../flags/outputs.ts";
import { makeFolderFor } from "../io/folders.ts";
import { print } from "../io/output.ts";
import { terminalOptions } from "../io/terminal.ts";
import { locator } from "./locate.ts";

function save(file: string, text: string): void {
  try {
    makeFolderFor(file);
    // Written in place, since it may be a pipe or a file that a CI runner holds open.
    writeFileSync(file, text);
  } catch (error) {
    throw new Failure(`can't write ${file}: ${messageOf(error)}`);
  }
}

export type Render = (format: OutputFormat, options: ReportOptions) => string;

async function reportOptions({ strict }: ReportFlags): Promise<ReportOptions> {
  const { catalogue } = await import("@canarygate/scanner");
  return {
    strict,
    rules: catalogue,
    version: manifest.version,
    locate: locator(process.cwd(), process.env.GITHUB_WORKSPACE),
  };
}

export async function printResult(flags: ReportFlags, render: Render): Promise<void> {
  print(render(outputsOf(flags).stdout, { ...(await reportOptions(flags)), ...terminalOptions() }));
}

export async function saveResult(flags: ReportFlags, render: Render): Promise<void> {
  const options = await reportOptions(flags);
  for (const { file, format } of outputsOf(flags).files) save(file, render(format, options));
}

/** Prints a result and saves it, as the flags ask. It is printed first, so that a bad path loses nothing. */
export async function deliver(flags: ReportFlags, render: Render): Promise<void> {
  await printResult(flags, render);
  await saveResult(flags, render);
}

/** Delivers the report of a scan or an audit, and sets the exit code by it. */
export async function deliverReport(report: Report, flags: ReportFlags): Promise<void> {
  const { catalogue } = await import("@canarygate/scanner");
  await deliver(flags, (format, options) => formatReport(report, format as ReportFormat, options));
  process.exitCode = exitCodeOf(report, { strict: flags.strict, rules: catalogue });
}
