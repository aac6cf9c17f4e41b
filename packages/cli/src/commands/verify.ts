import { hosts } from "@canarygate/hosts";
import { audit } from "@canarygate/prober";
import { verify } from "@canarygate/prober/real-host";
import { formatJson, formatVerification, isUnconfirmed } from "@canarygate/report";
import { catalogue } from "@canarygate/scanner";
import { Command } from "commander";
import { EXIT, exitCodeOf } from "../exit/exit-code.ts";
import { type AuditFlags, addAuditFlags } from "../flags/audit.ts";
import { auditing } from "../flags/launch.ts";
import { parseText } from "../flags/values.ts";
import { deliver } from "../results/deliver.ts";

const AFTER_HELP = `
Each host runs against a scripted model on loopback: no key, no tokens, and no canary is executed.
A host is found on the PATH, or by a variable: ${hosts.map(({ program }) => `${program.toUpperCase()}_BIN`).join(", ")}.`;

async function runVerify(flags: AuditFlags & { hook?: string }): Promise<void> {
  const { report, verification } = await auditing(flags, async (options) => {
    const report = await audit({ ...options, hook: flags.hook, feedback: true });
    // The findings say why a file gave no hooks to verify.
    return { report, verification: { ...(await verify({ ...options, report })), findings: report.findings } };
  });
  deliver(flags, (format, options) =>
    format === "json" ? formatJson(verification) : formatVerification(verification, options),
  );
  process.exitCode = Math.max(
    exitCodeOf(report, { strict: flags.strict, rules: catalogue }),
    isUnconfirmed(verification, flags) ? EXIT.attention : EXIT.ok,
    verification.hosts.some(({ refused }) => refused) ? EXIT.fatal : EXIT.ok,
  );
}

export function verifyCommand(): Command {
  const command = new Command("verify")
    .description("run the audit, then confirm its verdicts through the real host")
    .option("--hook <id>", "only this hook, such as 'PreToolUse[Bash]#0'", parseText)
    .addHelpText("after", AFTER_HELP);
  return addAuditFlags(command, { formats: ["text", "json"] }).action(runVerify);
}
