import type { GuardConfig } from "@canarygate/config";
import type { Machine } from "../machine/options.ts";
import { readGuardConfig } from "./config.ts";
import { isTrusted, looseningOf, loosens, NO_LOOSENING } from "./trust.ts";

/** The config that is in force. */
export interface Policy extends Pick<Required<GuardConfig>, "checks" | "builtInChecks" | "rules" | "strict"> {
  ignores(path: string): boolean;
  allows(finding: { rule: string; path: string; id?: string }): boolean;
  /** The project's config would loosen the guard, but the user hasn't trusted it. */
  awaitsTrust: boolean;
}

export async function loadPolicy(root: string, machine: Machine, assumeTrusted = false): Promise<Policy> {
  const config = await readGuardConfig(root);
  const wanted = looseningOf(config);
  const awaitsTrust = loosens(wanted) && !assumeTrusted && !isTrusted(wanted, root, machine);
  const { checks, builtInChecks, ignore, allow } = awaitsTrust ? NO_LOOSENING : wanted;

  const glob = ignore.length + allow.length > 0 ? await import("./glob.ts") : undefined;
  const ignores = glob?.matcherFor(ignore) ?? (() => false);
  const matchers = new Map(allow.map(({ path = "" }) => [path, glob?.matcherFor([path])]));
  const matches = (pattern: string, path: string) => matchers.get(pattern)?.(path) === true;
  return {
    checks,
    builtInChecks,
    rules: config.rules,
    strict: config.strict,
    awaitsTrust,
    ignores,
    allows: (finding) =>
      allow.some(
        ({ rule = finding.rule, id = finding.id, path }) =>
          rule === finding.rule && id === finding.id && (path === undefined || matches(path, finding.path)),
      ),
  };
}
