import { writeFileSync } from "node:fs";
import { formatReport, type Report, type ReportFormat, type ReportOptions } from "@canarygate/report";
import { catalogue } from "@canarygate/scanner";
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

function reportOptions({ strict }: ReportFlags): ReportOptions {
  return {
    strict,
    rules: catalogue,
    version: manifest.version,
    locate: locator(process.cwd(), process.env.GITHUB_WORKSPACE),
  };
}

export function printResult(flags: ReportFlags, render: Render): void {
  print(render(outputsOf(flags).stdout, { ...reportOptions(flags), ...terminalOptions() }));
}

export function saveResult(flags: ReportFlags, render: Render): void {
  const options = reportOptions(flags);
  for (const { file, format } of outputsOf(flags).files) save(file, render(format, options));
}

/** Prints a result and saves it, as the flags ask. It is printed first, so that a bad path loses nothing. */
export function deliver(flags: ReportFlags, render: Render): void {
  printResult(flags, render);
  saveResult(flags, render);
}

/** Delivers the report of a scan or an audit, and sets the exit code by it. */
export function deliverReport(report: Report, flags: ReportFlags): void {
  deliver(flags, (format, options) => formatReport(report, format as ReportFormat, options));
  process.exitCode = exitCodeOf(report, { strict: flags.strict, rules: catalogue });
}
