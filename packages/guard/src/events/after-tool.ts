import { pathFrom, realPath } from "@canarygate/files";
import type { FileEdit, GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { callKey } from "../checks/call-key.ts";
import { onlyReads } from "../checks/read-only.ts";
import { judgeFor } from "../judge/choose.ts";
import { recordedPath } from "../machine/recorded-path.ts";
import type { Session } from "../session/session.ts";

export async function afterTool(event: GuardEvent & { kind: "after-tool" }, session: Session): Promise<GuardAnswer> {
  const { action } = event;
  const call = callKey(event);
  if (action.kind === "edit") return { note: await afterEdit(action.edits, call, session) };
  if (action.kind === "mcp") {
    session.facts.push({ type: "command", call });
    return {};
  }

  const wasAsked = session.state.asked.some((each) => each.call === call);
  const { running } = session.state;
  const wasSeenToStart = running.some((each) => each.call === call);
  if (session.policy.checks.length === 0 && !wasAsked && !wasSeenToStart && onlyReads(action.command)) {
    session.facts.push({ type: "command" });
    return {};
  }
  const { checks, formats, detaches, isServer } =
    (await import("../checks/kept-reading.ts")).takeReading(action, session) ??
    (await import("../checks/find.ts")).readCall(action, session);
  const result = event.result();
  const job = isServer ? undefined : (result.task ?? (detaches || result.detached ? "&" : undefined));
  const effects = { formats: (formats && result.exitCode === 0) || undefined, job };
  if (checks.length === 0) {
    session.facts.push({ type: "command", call, ...effects });
    return {};
  }
  // A command whose start wasn't seen may have run all along.
  if (!wasSeenToStart) session.state = { ...session.state, running: [...running, { call, at: 0 }] };
  const { finishChecks } = await import("../checks/finish.ts");
  const left = { ...effects, job: detaches ? job : undefined };
  return { note: await finishChecks({ ...result, ...action, call, checks, effects: left }, session) };
}

async function afterEdit(edits: readonly FileEdit[], call: string, session: Session): Promise<string | undefined> {
  const files = edits.flatMap((edit) =>
    edit.kind === "replace" && edit.movedTo ? [edit.path, edit.movedTo] : edit.path,
  );
  const paths = files.map((file) => recordedPath(pathFrom(session.root, realPath(file))));
  const wasAsked = session.state.asked.some((each) => each.call === call);
  session.facts.push({ type: "edit", paths, ...(wasAsked && { call }) });
  const judge = await judgeFor(session);
  return judge && (await import("../judge/review-edits.ts")).reviewEdits(edits, judge, session);
}
