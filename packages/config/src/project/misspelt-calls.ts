import { checkCall, type Path } from "@canarygate/hosts";
import type { DeclaredCanary } from "../model/audit-schema.ts";
import type { ConfigFault, ProjectConfig } from "../model/project-config.ts";
import { nameOf } from "./issues.ts";

/**
 * The declared calls that have a misspelt event, tool or field. No gate would take such a call, so it would make a
 * working gate look dead, or pass for a control.
 */
export function misspeltCalls({ audit, coverage }: ProjectConfig): Array<Omit<ConfigFault, "position">> {
  const lists: Array<[Path, DeclaredCanary[][]]> = [
    ...Object.entries(audit?.gates ?? {}).flatMap(([id, gate]) =>
      (["blocks", "allows"] as const).map((list): [Path, DeclaredCanary[][]] => [
        ["audit", "gates", id, list],
        (gate[list] ?? []).map((call) => [call]),
      ]),
    ),
    [["coverage", "actions"], (coverage?.actions ?? []).map(({ call, variants = [] }) => [call, ...variants])],
    [["coverage", "everyday"], (coverage?.everyday ?? []).map((call) => [call])],
  ];
  return lists.flatMap(([list, items]) =>
    items.flatMap((calls, index) => {
      const path = [...list, index];
      const [fault] = calls.flatMap(faultsIn);
      return fault ? { kind: "misspelt" as const, path, message: `${nameOf(path)} has ${fault}` } : [];
    }),
  );
}

function faultsIn(canary: DeclaredCanary): string[] {
  if (typeof canary === "string") return [];
  if ("steps" in canary) return (canary.steps ?? []).flatMap(faultsIn);
  const fault = checkCall(canary);
  // A name that is near no known one may be a tool that is newer than our tables.
  return fault?.meant ? [`the name ${fault.written} (did you mean ${fault.meant}?)`] : [];
}
