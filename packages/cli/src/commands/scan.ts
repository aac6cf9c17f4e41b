import { scan } from "@canarygate/scanner";
import { Command } from "commander";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { scanOptionsOf } from "../flags/discovery.ts";
import { deliverReport } from "../results/deliver.ts";

export function scanCommand(): Command {
  const command = new Command("scan").description("find faults by reading alone; never executes a hook");
  return addAuditFlags(command, { unused: ["isolation", "timeout", "observers", "marker"] }).action(
    (flags: AuditFlags) => deliverReport(scan(scanOptionsOf(flags)), flags),
  );
}
