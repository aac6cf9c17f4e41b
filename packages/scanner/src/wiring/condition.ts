import type { MatchingArguments } from "../catalogue/matching.ts";
import type { Fault } from "../model/fault.ts";
import { type FaultOptions, faultOf, type Wired } from "./context.ts";
import { meantTool, toolNames } from "./names.ts";

export function conditionFaults(wired: Wired): Fault[] {
  const { hook, host, rules } = wired;
  const { condition } = hook;
  if (condition === undefined || !rules || !host.readCondition) return [];
  const unreachable = (
    why: MatchingArguments["condition-unreachable"]["why"],
    options?: FaultOptions,
    suggestion?: string,
  ) => [faultOf(wired, "condition-unreachable", { condition, why, suggestion }, options)];
  if (!rules.hasTool) return unreachable("event-has-no-tool");

  const { tool = "", fault } = host.readCondition(condition);
  // The operator may stand inside quotes, where it is part of one command.
  if (fault) return unreachable(fault, fault === "spans-commands" ? { confidence: "suspected" } : {});
  if (!toolNames(host).includes(tool) && !host.tool(tool)) {
    const meant = meantTool(host, tool).suggestion;
    const suggestion =
      meant && host.tool(meant) && !meant.includes("*") ? meant + condition.slice(tool.length) : undefined;
    const repair = suggestion
      ? [{ kind: "setting" as const, pointer: `${hook.pointer}/if`, value: suggestion }]
      : undefined;
    return unreachable(
      "unknown-tool",
      { repair, confidence: meant || /^[a-z]/.test(tool) ? "certain" : "suspected" },
      suggestion,
    );
  }
  // A matcher that takes nothing has its own finding.
  const matcher = host.readMatcher(rules.name, hook.matcher);
  const disagree = host.tool(tool) && matcher.test(tool) === false && host.tools.some(({ name }) => matcher.test(name));
  return disagree ? unreachable("outside-matcher") : [];
}
