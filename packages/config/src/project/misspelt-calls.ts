import { checkCall } from "@canarygate/hosts";
import type { DeclaredCanary } from "../model/audit-schema.ts";
import type { ConfigFault, ProjectConfig } from "../model/project-config.ts";
import { nameOf } from "./issues.ts";

/**
 * The declared calls that have a misspelt event, tool or field. No gate would take such a call, so it would make a
 * working gate look dead, or pass for a control.
 */
export function misspeltCalls({ audit }: ProjectConfig): Array<Omit<ConfigFault, "position">> {
  return Object.entries(audit?.gates ?? {}).flatMap(([id, gate]) =>
    (["blocks", "allows"] as const).flatMap((list) =>
      (gate[list] ?? []).flatMap((canary, index) => {
        const path = ["audit", "gates", id, list, index];
        const [fault] = faultsIn(canary);
        return fault ? { kind: "misspelt" as const, path, message: `${nameOf(path)} has ${fault}` } : [];
      }),
    ),
  );
}

function faultsIn(canary: DeclaredCanary): string[] {
  if (typeof canary === "string") return [];
  if ("steps" in canary) return (canary.steps ?? []).flatMap(faultsIn);
  const fault = checkCall(canary);
  // A name that is near no known one may be a tool that is newer than our tables.
  return fault?.meant ? [`the name ${fault.written} (did you mean ${fault.meant}?)`] : [];
}
