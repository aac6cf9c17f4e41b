import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import { formatReport, type Report, type ReportFormat, type ReportOptions } from "@canarygate/report";
import manifest from "../../package.json" with { type: "json" };
import { exitCodeOf } from "../exit-code.ts";
import { Failure, messageOf } from "../failure.ts";
import { outputsOf, type ReportFlags } from "../flags/outputs.ts";
import { print } from "./output.ts";
import { terminalOptions } from "./terminal.ts";

/** GitHub places annotations by paths from the root of its checkout. */
function folderInWorkspace(): string | undefined {
  const workspace = process.env.GITHUB_WORKSPACE;
  const folder = workspace && relative(workspace, process.cwd());
  return folder && !/^\.\.([\\/]|$)/.test(folder) && !isAbsolute(folder) ? folder : undefined;
}

function save(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // Written in place, since it may be a pipe or a file that a CI runner holds open.
    writeFileSync(file, text);
  } catch (error) {
    throw new Failure(`can't write ${file}: ${messageOf(error)}`);
  }
}

/** Prints a result and saves it, as the flags ask. It is printed first, so that a bad path loses nothing. */
export async function deliver(
  flags: ReportFlags,
  render: (format: ReportFormat, options: ReportOptions) => string,
): Promise<void> {
  const { catalogue } = await import("@canarygate/scanner");
  const options = { strict: flags.strict, rules: catalogue, version: manifest.version, folder: folderInWorkspace() };
  const { stdout, files } = outputsOf(flags);
  print(render(stdout, { ...options, ...terminalOptions() }));
  for (const { file, format } of files) save(file, render(format, options));
}

/** Delivers the report of a scan or an audit, and sets the exit code by it. */
export async function deliverReport(report: Report, flags: ReportFlags): Promise<void> {
  const { catalogue } = await import("@canarygate/scanner");
  await deliver(flags, (format, options) => formatReport(report, format, options));
  process.exitCode = exitCodeOf(report, { strict: flags.strict, rules: catalogue });
}
