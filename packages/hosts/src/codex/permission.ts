import type { Call, PermissionDecision, PermissionRule } from "@canarygate/host-kit";
import { textOf } from "@canarygate/host-kit";
import { type PrefixTerms, plainCommands, startsWith } from "@canarygate/permissions";

/** The strictest rule that any of the line's commands starts with decides. */
export function permission(
  rules: readonly PermissionRule[],
  { event, tool, input }: Call,
): PermissionDecision | undefined {
  const own = rules.filter(({ host, loaded }) => host === "codex" && loaded);
  const source = textOf(input?.command);
  if (event !== "PreToolUse" || tool !== "Bash" || source === undefined || own.length === 0) return undefined;
  const commands = plainCommands(source) ?? [["/bin/bash", "-lc", source]];
  for (const outcome of ["block", "ask"] as const) {
    const rule = own.find(
      (one) => one.outcome === outcome && commands.some((words) => startsWith(words, one.terms as PrefixTerms)),
    );
    if (rule) return { outcome, rule };
  }
  return undefined;
}
