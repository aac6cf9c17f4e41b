import { pathFrom, realPath } from "@canarygate/files";
import type { FileEdit, GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { judgeFor } from "../judge/choose.ts";
import { mayHoldSecret } from "../paths.ts";
import type { Session } from "../session/session.ts";

export async function afterTool(event: GuardEvent & { kind: "after-tool" }, session: Session): Promise<GuardAnswer> {
  const { action } = event;
  if (action.kind === "edit") return { note: await afterEdit(action.edits, session) };

  const { callKey, checksIn } = await import("../checks/call.ts");
  const checks = await checksIn(action, session);
  if (checks.length === 0) {
    session.facts.push({ type: "command" });
    return {};
  }
  const { finishChecks } = await import("../checks/finish.ts");
  return {
    note: finishChecks({ ...event.result(), ...action, call: callKey(event.call, action.command), checks }, session),
  };
}

async function afterEdit(edits: readonly FileEdit[], session: Session): Promise<string | undefined> {
  const files = edits.flatMap((edit) =>
    edit.kind === "replace" && edit.movedTo ? [edit.path, edit.movedTo] : edit.path,
  );
  let paths = files.map((file) => pathFrom(session.root, realPath(file)));
  if (paths.some(mayHoldSecret)) paths = paths.map((await import("../tree/recorded-path.ts")).recordedPath);
  session.facts.push({ type: "edit", paths });
  const judge = await judgeFor(session);
  return judge && (await import("../judge/review-edits.ts")).reviewEdits(edits, judge, session);
}
