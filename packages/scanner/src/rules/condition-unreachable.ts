import { type Condition, toolNames } from "@canarygate/hosts";
import { didYouMean, meantTool, type Rule, sentence, setting, wiredEvent, wiringRule } from "../checking/index.ts";

type Why = NonNullable<Condition["fault"]> | "event-has-no-tool" | "unknown-tool" | "outside-matcher";

const CONDITION_FAULTS: Record<Why, [cause: string, fix: string]> = {
  "several-rules": ["holds several rules, where only one may stand", "Write one handler for each rule."],
  "not-a-rule": ["is not a permission rule", "Write one rule, such as Bash(git push *)."],
  "tool-wildcard": ["has a wildcard in the tool's name", "Choose the tools in the matcher, and remove `if`."],
  "tool-takes-no-pattern": [
    "gives a pattern for a tool that takes none here",
    "Remove `if`, and test the input in the script.",
  ],
  braces: ["uses braces, which its path patterns don't expand", "Write one handler for each pattern."],
  alternatives: ["uses `|`, which is plain text in a path pattern", "Write one handler for each pattern."],
  "spans-commands": [
    "spans an operator, but each command of a list or pipeline is matched alone",
    "Match one command, and test the rest in the script.",
  ],
  "event-has-no-tool": ["is on an event that has no tool", "Remove `if`."],
  "unknown-tool": ["names no tool", "Use the tool's exact name."],
  "outside-matcher": ["names a tool that the matcher doesn't match", "Make the matcher and `if` name the same tool."],
};

export const conditionUnreachable: Rule<{ condition: string; why: Why; suggestion?: string }> = wiringRule({
  title: "The `if` rule never matches",
  help: "`if` holds one permission rule, such as `Bash(git push *)`. With anything else the hook is skipped without a word.",
  wrongWhen:
    "An operator such as `|` stands inside quotes, or the tool is one that canarygate doesn't know. Both of these are only suspicions.",
  effect: "dead",
  message: ({ condition, why, suggestion }) =>
    suggestion
      ? `The \`if\` rule '${condition}' names no tool${didYouMean(suggestion)}`
      : sentence(`the \`if\` rule '${condition}' ${CONDITION_FAULTS[why][0]}, so the hook is skipped`),
  fix: ({ why }) => CONDITION_FAULTS[why][1],
  check(subject) {
    const { hook, host } = subject;
    const { condition } = hook;
    const event = wiredEvent(subject);
    if (condition === undefined || !event || !host.readCondition) return undefined;
    if (!event.hasTool) return { args: { condition, why: "event-has-no-tool" } };

    const { tool = "", fault } = host.readCondition(condition);
    // The operator may stand inside quotes, where it is part of one command.
    if (fault) return { args: { condition, why: fault }, certain: fault !== "spans-commands" };
    if (!toolNames(host).includes(tool) && !host.tool(tool)) {
      const meant = meantTool(host, tool).suggestion;
      const suggestion =
        meant && host.tool(meant) && !meant.includes("*") ? meant + condition.slice(tool.length) : undefined;
      const repair = [suggestion && setting(`${hook.pointer}/if`, suggestion)];
      const certain = meant !== undefined || /^[a-z]/.test(tool);
      return { args: { condition, why: "unknown-tool", suggestion }, certain, repair };
    }
    // A matcher that matches nothing has its own finding.
    const matcher = host.readMatcher(event.name, hook.matcher);
    const disagree =
      host.tool(tool) && matcher.test(tool) === false && host.tools.some(({ name }) => matcher.test(name));
    return disagree && { args: { condition, why: "outside-matcher" } };
  },
});
