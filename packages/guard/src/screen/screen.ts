import type { GuardAnswer, ToolAction } from "@canarygate/hosts/guard";
import type { FileChange } from "@canarygate/patterns";
import { pathFrom, realPath, withSlashes } from "../paths.ts";
import type { Session } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import type { Objection, PlacedChange } from "./objection.ts";
import { objectToTampering } from "./self-protection.ts";

const MAX_SHOWN = 5;

/** Refuses a tool call that would write a secret, weaken tests or disarm the guard. */
export async function screen(
  changes: readonly FileChange[],
  action: ToolAction,
  session: Session,
): Promise<GuardAnswer["refusal"]> {
  const placed = changes.map((change) => place(change, session));
  const found = placed.length > 0 ? await (await import("./patterns.ts")).objectToPatterns(placed, session) : [];
  const objections = [
    ...found.filter(({ id = "", ...finding }) => !session.policy.allows({ ...finding, id })),
    ...(await objectToTampering(placed, action, session)),
  ];
  if (objections.length === 0) return undefined;

  const { redactSecrets } = await import("./redact.ts");
  const shown = objections.toSorted((a, b) => Number(a.ask) - Number(b.ask)).slice(0, MAX_SHOWN);
  for (const { rule, path, ask } of shown) {
    session.facts.push({ type: "finding", action: ask ? "ask" : "deny", rule, path: redactSecrets(path) });
  }
  return { reason: redactSecrets(shown.map(lineOf).join("\n")), ask: objections.every(({ ask }) => ask) };
}

function lineOf({ text, rule, id }: Objection): string {
  return `canarygate: ${text}${id ? ` (${rule}, id ${id})` : ""}`;
}

function place(change: FileChange, session: Session): PlacedChange {
  const file = realPath(change.path);
  const root = workTreeOf(file, session);
  return { ...change, file, root, path: root === undefined ? withSlashes(file) : pathFrom(root, file) };
}
