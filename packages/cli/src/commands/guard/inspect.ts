import { formatGuardReplay, formatGuardSessions, formatGuardStatus, formatGuardTrust } from "@canarygate/report";
import { type Command, InvalidArgumentError } from "commander";
import { EXIT } from "../../exit/exit-code.ts";
import { parseText } from "../../flags/values.ts";
import { currentWorld } from "../../io/world.ts";
import { type FormatFlag, show, subcommand, withGuard } from "./shared.ts";

const SESSION = "a session's name or its start; the default is this project's latest";
const HOURS: Record<string, number> = { h: 1, d: 24, w: 7 * 24 };

function parseAge(value: string): number {
  const [, amount, unit = ""] = /^(\d{1,5})([hdw])$/.exec(value) ?? [];
  const hours = HOURS[unit];
  if (hours === undefined) throw new InvalidArgumentError("Give hours, days or weeks, such as 12h, 30d or 2w.");
  return Number(amount) * hours * 3_600_000;
}

async function status(session: string | undefined, flags: FormatFlag): Promise<void> {
  show(await withGuard(({ guardStatus }) => guardStatus({ ...currentWorld(), session })), flags, formatGuardStatus);
}

async function sessions(flags: FormatFlag & { prune?: number }): Promise<void> {
  const pruneBefore = flags.prune === undefined ? undefined : Date.now() - flags.prune;
  const result = await withGuard(({ guardSessions }) => guardSessions({ ...currentWorld(), pruneBefore }));
  show(result, flags, formatGuardSessions);
}

async function replay(session: string | undefined, flags: FormatFlag): Promise<void> {
  const result = await withGuard(({ replaySession }) => replaySession({ ...currentWorld(), session }));
  show(result, flags, formatGuardReplay);
  process.exitCode = result.mismatches === 0 ? EXIT.ok : EXIT.attention;
}

async function trust(flags: FormatFlag & { revoke?: boolean; dryRun?: boolean }): Promise<void> {
  const world = currentWorld();
  const result = await withGuard(async ({ readTrust, setTrust }) => {
    const state = await readTrust(world);
    return flags.dryRun ? state : setTrust(state, !flags.revoke, world);
  });
  show(result, flags, formatGuardTrust);
}

export function inspectCommands(): Command[] {
  return [
    subcommand("status", "show a session's edits, checks and verdicts, and what a stop would be told now")
      .argument("[session]", SESSION, parseText)
      .action(status),
    subcommand("sessions", "list the recorded sessions")
      .option("--prune <age>", "first remove those idle for longer than this, such as 30d", parseAge)
      .action(sessions),
    subcommand("replay", "derive every verdict again from the ledger; exit 1 on a mismatch")
      .argument("[session]", SESSION, parseText)
      .action(replay),
    subcommand("trust", "apply what this project's .canarygate.json loosens")
      .option("--dry-run", "only show what that is")
      .option("--revoke", "withdraw the trust")
      .action(trust),
  ];
}
