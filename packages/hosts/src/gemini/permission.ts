import type { Call, PermissionDecision, PermissionRule } from "@canarygate/host-kit";
import { strictestRule, textOf } from "@canarygate/host-kit";
import {
  type PolicyTerms,
  policyTakesArgs,
  policyTakesTool,
  SHELL_TOOL,
  serialiseArgs,
  shellParts,
} from "@canarygate/permissions";

/** The matching rule of highest priority decides. A command line is judged whole and part by part, and a refusal wins. */
export function permission(
  all: readonly PermissionRule[],
  { event, tool, input = {} }: Call,
): PermissionDecision | undefined {
  const priorityOf = (rule: PermissionRule) => (rule.terms as PolicyTerms).priority;
  const rules = all.toSorted((a, b) => priorityOf(b) - priorityOf(a));
  if (event !== "BeforeTool" || tool === undefined || rules.length === 0) return undefined;
  const names = [
    tool,
    ...(tool === "grep_search" ? ["search_file_content"] : []),
    ...(tool === "invoke_agent" ? [String(input.agent_name)] : []),
  ];
  const source = tool === SHELL_TOOL ? textOf(input.command) : undefined;
  const inputs = [input, ...(source === undefined ? [] : shellParts(source).map((command) => ({ command })))];
  const deciding = inputs.map((one) => {
    const args = serialiseArgs(one, true);
    return rules.find(
      ({ terms }) => policyTakesTool(terms as PolicyTerms, names) && policyTakesArgs(terms as PolicyTerms, args),
    );
  });
  return strictestRule(deciding.filter((rule) => rule !== undefined));
}
