import type { Call, PermissionDecision, PermissionRule } from "@canarygate/host-kit";
import { strictestRule, textOf } from "@canarygate/host-kit";
import { type PrefixTerms, plainCommands, startsWith } from "@canarygate/permissions";

/** The strictest rule that any of the line's commands starts with decides. */
export function permission(
  rules: readonly PermissionRule[],
  { event, tool, input }: Call,
): PermissionDecision | undefined {
  const source = textOf(input?.command);
  if (event !== "PreToolUse" || tool !== "Bash" || source === undefined || rules.length === 0) return undefined;
  const commands = plainCommands(source) ?? [["/bin/bash", "-lc", source]];
  return strictestRule(rules.filter(({ terms }) => commands.some((words) => startsWith(words, terms as PrefixTerms))));
}
