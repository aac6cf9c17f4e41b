import type { Command } from "commander";
import { addDiscoveryFlags } from "./discovery.ts";
import { addLaunchFlags, type LaunchFlags } from "./launch.ts";
import { addReportFlags, type OutputFormat, type ReportFlags } from "./outputs.ts";

export type AuditFlags = LaunchFlags & ReportFlags;

export interface AuditFlagOptions {
  formats?: readonly OutputFormat[];
  /** Flags that mean nothing to this command. It takes them without listing them, so that one set serves every command. */
  unused?: readonly string[];
}

/** The flags that the audit's commands share. */
export function addAuditFlags(command: Command, { formats, unused = [] }: AuditFlagOptions = {}): Command {
  addDiscoveryFlags(command);
  addLaunchFlags(command);
  addReportFlags(command, formats);
  for (const option of command.options) if (unused.includes(option.name())) option.hideHelp();
  return command.optionsGroup("Options:");
}
