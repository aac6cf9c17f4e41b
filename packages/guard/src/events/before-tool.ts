import { pathFrom, realPath } from "@canarygate/files";
import type { GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import type { FileChange } from "@canarygate/patterns";
import { callKey } from "../checks/call-key.ts";
import { onlyReads } from "../checks/read-only.ts";
import { type GuardFault, logFault, warningOf } from "../machine/faults.ts";
import { recordedPath } from "../machine/recorded-path.ts";
import { screen } from "../screen/screen.ts";
import type { Session } from "../session/session.ts";
import { enter } from "../tree/enter.ts";

type BeforeTool = GuardEvent & { kind: "before-tool" };

const RECORDED_WRITES = 50;

export async function beforeTool(event: BeforeTool, session: Session): Promise<GuardAnswer> {
  const { action } = event;
  const call = callKey(event);
  const isReading = action.kind === "shell" && session.policy.checks.length === 0 && onlyReads(action.command);
  const { changes, fault } = isReading ? { changes: [] } : await changesOf(event, session);
  const findings = await screen(changes, action, session);
  const refusal =
    findings.length > 0 ? (await import("../screen/refusal.ts")).refuse(findings, call, session) : undefined;
  try {
    const files = changes.map(({ path }) => realPath(path));
    await enter(action.kind === "shell" ? [realPath(action.folder), ...files] : files, session);
    if (!isReading && (!refusal || refusal.ask)) await recordStart(event, call, files, session);
  } catch (error) {
    // A refusal rests on the call alone, so it outlives a fault in the bookkeeping.
    logFault(error, session.options, event.hook);
  }
  if (refusal || !fault) return { refusal };
  logFault(fault, session.options, event.hook);
  return { warning: warningOf(fault) };
}

async function changesOf(
  { action }: BeforeTool,
  session: Session,
): Promise<{ changes: FileChange[]; fault?: GuardFault }> {
  if (action.kind === "mcp") return { changes: [] };
  if (action.kind === "edit") return { changes: (await import("../screen/edits.ts")).changesOfEdits(action.edits) };
  return (await import("../screen/commands.ts")).changesOfShell(action, session);
}

async function recordStart({ action }: BeforeTool, call: string, files: string[], session: Session): Promise<void> {
  if (action.kind === "mcp") session.facts.push({ type: "command-started", call });
  if (action.kind !== "shell") return;
  const [{ readCall }, { keepReading }] = [
    await import("../checks/find.ts"),
    await import("../checks/kept-reading.ts"),
  ];
  const { checks } = keepReading(action, session, (reader) => readCall(action, session, reader));
  const paths = files.slice(0, RECORDED_WRITES).map((file) => recordedPath(pathFrom(session.root, file)));
  const writes = paths.length > 0 ? paths : undefined;
  if (checks.length > 0) {
    const writesLater = checks.some(({ laterWrites }) => laterWrites.length > 0);
    const tree = writesLater ? (await import("../checks/later-writes.ts")).treeBefore(action, session) : undefined;
    session.facts.push({ type: "check-started", call, tree, writes });
  } else session.facts.push({ type: "command-started", call, writes });
}
