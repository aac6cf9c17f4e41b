import { AuditError } from "@canarygate/launch";
import type { Inspection, ScannedHook } from "@canarygate/scanner";

/** The hook with this id, or all of them. */
export function chooseHooks({ hooks, faults }: Inspection, id?: string): ScannedHook[] {
  const chosen = hooks.filter(({ hook }) => id === undefined || hook.id === id);
  if (id === undefined || chosen.length > 0) return chosen;
  const known = hooks.map(({ hook }) => hook.id).join(", ");
  const broken = faults.map(({ finding }) => finding).find(({ severity }) => severity === "error");
  const sentences = [
    `No hook has the id ${id}.`,
    known ? `The hooks here are ${known}.` : "There are no hooks here.",
    ...(broken ? [`${broken.file}:${broken.line}: ${broken.message}`] : []),
  ];
  throw new AuditError(sentences.join(" "));
}
