import { realPath } from "@canarygate/files";
import type { GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { logFault, warningOf } from "../faults.ts";
import { screen } from "../screen/screen.ts";
import type { Session } from "../session/session.ts";
import { enter } from "../tree/enter.ts";

type BeforeTool = GuardEvent & { kind: "before-tool" };

export async function beforeTool(event: BeforeTool, session: Session): Promise<GuardAnswer> {
  const { action } = event;
  const { changes, fault } =
    action.kind === "edit"
      ? { changes: (await import("../screen/edits.ts")).changesOfEdits(action.edits) }
      : (await import("../screen/commands.ts")).changesOfShell(action, session);
  const refusal = await screen(changes, action, session);
  try {
    const folders = action.kind === "shell" ? [action.folder] : [];
    await enter([...folders, ...changes.map(({ path }) => path)].map(realPath), session);
    if (!refusal) await startChecks(event, session);
  } catch (error) {
    // A refusal rests on the call alone, so it outlives a fault in the bookkeeping.
    logFault(error, session.options, event.hook);
  }
  if (refusal || !fault) return { refusal };
  logFault(fault, session.options, event.hook);
  return { warning: warningOf(fault) };
}

async function startChecks({ action, call }: BeforeTool, session: Session): Promise<void> {
  if (action.kind !== "shell") return;
  const { callKey, checksIn } = await import("../checks/call.ts");
  const checks = await checksIn(action, session);
  if (checks.length === 0) return;
  const mayWrite = checks.some(({ laterWrites }) => laterWrites.length > 0);
  const tree = mayWrite ? (await import("../checks/later-writes.ts")).treeBefore(action, session) : undefined;
  session.facts.push({ type: "check-started", call: callKey(call, action.command), tree });
}
