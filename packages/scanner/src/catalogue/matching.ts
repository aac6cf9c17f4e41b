import type { Condition } from "@canarygate/hosts";
import type { Catalogue, WordingContext } from "./entry.ts";
import { didYouMean, hostOf, sentence } from "./words.ts";

/** A name that no call has. `from` is the host that does have it. */
export interface UnknownName {
  name: string;
  suggestion?: string;
  from?: string;
}

/** Matchers and conditions that don't take what they were meant to. */
export interface MatchingArguments {
  /** `mended` is the whole matcher with every suggestion taken. */
  "matcher-unreachable": { unknown: UnknownName[]; mended?: string };
  "matcher-partly-unknown": { unknown: UnknownName[]; mended?: string };
  "matcher-is-rule": { matcher: string; tool?: string };
  "matcher-is-not-a-name": { matcher: string };
  "matcher-takes-everything": { matcher: string };
  "matcher-ignored": { matcher: string };
  "matcher-slow": { matcher: string; measured: boolean };
  "condition-unreachable": {
    condition: string;
    why: NonNullable<Condition["fault"]> | "event-has-no-tool" | "unknown-tool" | "outside-matcher";
    suggestion?: string;
  };
}

function unknownNames(unknown: readonly UnknownName[], context: WordingContext): string {
  const rules = context.host?.events.find(({ name }) => name === context.event);
  const thing = rules?.matcherValues ? `\`${rules.matcherOn}\`` : "tool";
  const described = unknown.map(({ name, suggestion, from }) => {
    if (!from) return `no ${thing} is called '${name}'${didYouMean(suggestion)}`;
    return `'${name}' is a tool of ${from}; ${hostOf(context)} ${suggestion ? `calls it '${suggestion}'` : "has none like it"}.`;
  });
  return described.join(" Also, ");
}

function mend({ mended }: { mended?: string }, { host, event }: WordingContext): string {
  if (mended) return `Change the matcher to "${mended}".`;
  const names =
    host?.events.find(({ name }) => name === event)?.matcherValues ?? host?.tools.slice(0, 6).map(({ name }) => name);
  return `Use a name that the host sends, such as ${names?.join(", ")}.`;
}

function filterElsewhere({ host }: WordingContext, example: string): string {
  return host?.readCondition ? `put ${example} in the handler's \`if\`` : "test the input in the script";
}

const CONDITION_FAULTS: Record<MatchingArguments["condition-unreachable"]["why"], [cause: string, fix: string]> = {
  "several-rules": ["holds several rules, where only one may stand", "Write one handler for each rule."],
  "not-a-rule": ["is not a permission rule", "Write one rule, such as Bash(git push *)."],
  "tool-wildcard": ["has a wildcard in the tool's name", "Choose the tools in the matcher, and remove `if`."],
  "tool-takes-no-pattern": [
    "gives a pattern for a tool that takes none here",
    "Remove `if`, and test the input in the script.",
  ],
  braces: ["uses braces, which its path patterns don't expand", "Write one handler for each pattern."],
  "spans-commands": [
    "spans an operator, but each command of a list or pipeline is matched alone",
    "Match one command, and test the rest in the script.",
  ],
  "event-has-no-tool": ["is on an event that has no tool", "Remove `if`."],
  "unknown-tool": ["names no tool", "Use the tool's exact name."],
  "outside-matcher": ["names a tool that the matcher doesn't take", "Make the matcher and `if` name the same tool."],
};

const DEAD = { severity: "error", effect: "dead" } as const;
const WARNING = { severity: "warning", effect: "none" } as const;

export const matchingCatalogue: Catalogue<MatchingArguments> = {
  "matcher-unreachable": {
    ...DEAD,
    title: "The matcher takes nothing",
    help: "Names are case-sensitive and differ between hosts, and an MCP server's name alone is no tool. It is only a warning where the name could be a tool that we don't know.",
    message: ({ unknown }, context) => `The matcher takes nothing: ${unknownNames(unknown, context)}`,
    fix: mend,
  },
  "matcher-partly-unknown": {
    ...WARNING,
    title: "Part of the matcher takes nothing",
    help: "The hook runs for the other names, so the gap is easy to miss.",
    message: ({ unknown }, context) => `Part of the matcher takes nothing: ${unknownNames(unknown, context)}`,
    fix: mend,
  },
  "matcher-is-rule": {
    ...DEAD,
    title: "A permission rule as the matcher",
    help: "A matcher sees only the tool's name. `Bash(git push:*)` is read as a regex, and no name matches it.",
    message: ({ matcher }) => `The matcher '${matcher}' is a permission rule, but a matcher sees only the tool's name.`,
    fix: ({ tool }, context) =>
      `Change the matcher to ${tool ? `"${tool}"` : "the tool's name"}, and ${filterElsewhere(context, "the rule")}.`,
  },
  "matcher-is-not-a-name": {
    ...DEAD,
    title: "A command, path or expression as the matcher",
    help: "A matcher sees only the tool's name, never its input.",
    message: ({ matcher }) =>
      `No tool's name can match '${matcher}': a matcher never sees a command or a path, and is no expression.`,
    fix: (_, context) =>
      `Put the tool's name in the matcher, and ${filterElsewhere(context, "a rule such as Bash(git push *)")}.`,
  },
  "matcher-takes-everything": {
    ...WARNING,
    title: "The matcher takes every tool by accident",
    help: "In a regex, `||` or a `|` at either end is an empty alternative, which matches any name.",
    message: ({ matcher }) => `The matcher '${matcher}' has an empty alternative, so it takes every tool.`,
    fix: () => "List tool names with a single | between them.",
  },
  "matcher-ignored": {
    ...WARNING,
    title: "This event ignores its matcher",
    help: "On prompt and stop events the hook runs every time, whatever the matcher says.",
    message: ({ matcher }, { event }) => `${event} ignores the matcher '${matcher}', so the hook runs every time.`,
    fix: () => "Remove the matcher, and filter in the script if you need to.",
  },
  "matcher-slow": {
    ...WARNING,
    title: "The matcher may backtrack without end",
    help: "Nested repeats can take exponential time (ReDoS), and the host tests the matcher on every call. Unless it was measured, this is a hint from the pattern's shape.",
    message: ({ matcher, measured }) =>
      `The matcher '${matcher}' ${measured ? "backtracked past our time limit on a tool's name" : "nests repeats, and may backtrack for a very long time"} (ReDoS).`,
    fix: () => "Remove the nested repeat, or list the names.",
  },
  "condition-unreachable": {
    ...DEAD,
    title: "The `if` rule takes nothing",
    help: "`if` holds one permission rule, such as `Bash(git push *)`. With anything else the hook is skipped without a word.",
    message: ({ condition, why, suggestion }) =>
      suggestion
        ? `The \`if\` rule '${condition}' names no tool${didYouMean(suggestion)}`
        : sentence(`the \`if\` rule '${condition}' ${CONDITION_FAULTS[why][0]}, so the hook is skipped`),
    fix: ({ why }) => CONDITION_FAULTS[why][1],
  },
};
