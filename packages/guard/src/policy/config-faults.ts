import { readProjectConfig } from "@canarygate/config";
import { nearest } from "@canarygate/hosts";
import { patternRules } from "@canarygate/patterns";
import { EXPOSED, LOOSENED } from "../findings/finding.ts";
import type { Machine } from "../machine/options.ts";

/** What is wrong with a project's config, each as `file:line: message`. The hooks leave out what they can't read. */
export function configFaults(root: string, machine: Machine): string[] {
  const { problems, config, locate } = readProjectConfig({ ...machine, cwd: root });
  const rules = [...patternRules(), LOOSENED, EXPOSED];
  const wrongValues = (config.guard?.allow ?? []).flatMap(({ rule, id }, index) => {
    const at = (key: string, message: string) => ({
      position: locate(["guard", "allow", index, key]),
      message: `guard.allow[${index}].${key} ${message}`,
    });
    const meant = rule && nearest(rule, rules);
    return [
      ...(rule === undefined || rules.includes(rule)
        ? []
        : [at("rule", `names no rule${meant ? `; did you mean "${meant}"?` : "."}`)]),
      ...(id === undefined || /^[\da-f]{12}$/.test(id)
        ? []
        : [at("id", "must be the 12 hex digits that a refusal gave.")]),
    ];
  });
  return [...problems, ...wrongValues].map(
    ({ position, message }) => `${position?.file}:${position?.line}: ${message}`,
  );
}
