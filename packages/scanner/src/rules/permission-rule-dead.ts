import type { RuleCause } from "@canarygate/hosts";
import { HOST_DIFFERS, type HostRule, wiringRule } from "../checking/index.ts";

/** Why the rule misses, and what to do where there is no corrected rule to show. */
const CAUSES: Record<RuleCause, [why: string, advice?: string]> = {
  "not-a-rule": ["a rule must be a string of the form Tool or Tool(pattern), with nothing around it"],
  "several-rules": ["one entry can hold only one rule"],
  "empty-pattern": ["its pattern has nothing to match"],
  "unknown-tool": ["no tool has that name, and case matters", "Use the name of one of the host's tools."],
  "tool-wildcard": [
    "a tool's name is no pattern, and a * works only as *, mcp_* or mcp_SERVER_*",
    "List the tools by their names.",
  ],
  "takes-no-pattern": ["the host reads no such pattern after this tool's name"],
  "takes-no-path": [
    "the host consults a path only in Read(…) and Edit(…) rules, and Edit(…) covers every way of writing",
  ],
  "main-field": ["a command or a path is written without the name of its field"],
  "stray-spaces": ["the extra space counts as part of the rule"],
  quotes: ["the quotes count as part of the pattern"],
  "look-alike": ["it holds a full-width, typographic or invisible character in place of a plain one"],
  "usage-line": ["a prompt sign, dots and a <name> stand for themselves, and only * stands for any text"],
  "shell-glob": ["? and [ ] stand for themselves, and the only wildcard is *"],
  regex: ["a pattern is not a regular expression", "Write one rule for each case, with * as the wildcard."],
  braces: ["braces are not expanded", "Write one rule for each alternative."],
  variable: ["variables in a rule are not expanded", "Write the path out in place of the variable."],
  "prefix-mark-inside": [":* means 'and any arguments' only at the very end, and elsewhere needs a real colon"],
  "prefix-mark-on-path": [":* belongs to commands, and in a path it needs a real colon"],
  "wildcard-in-prefix": ["before a final :*, any other * stands for itself"],
  "word-boundary": ["a prefix matches only whole words", "End the rule at a whole word, or write a hook for it."],
  "pipe-spacing": ["the host puts a space on both sides of a | before it compares"],
  "no-arguments": ["it leaves no room for the command's arguments"],
  redirection: [
    "the host takes redirections off a command before it compares",
    "Deny the file itself, with a rule such as Edit(//etc/**).",
  ],
  "command-list": ["the host compares each command of a list on its own", "Name the one command that must not run."],
  "single-slash": [
    "one leading slash starts at the project, or at the folder of the user's settings, and an absolute path needs two",
  ],
  "path-form": ["the host doesn't understand a path in this form"],
  "outside-project": ["a relative pattern covers only the folder that the agent works in, and not the home"],
  "needs-domain": ["a WebFetch pattern must start with domain:"],
  "not-a-domain": ["after domain: the host expects a host name alone"],
  "several-words": ["each item of a pattern is compared with one word of the command"],
  "no-wildcards": [
    "a * in a prefix stands for itself",
    "List the words that the command starts with, or write a hook for it.",
  ],
  "shell-syntax": [
    "a rule sees the words of one plain command, and never a pipe, a redirection, a ~ or a variable",
    "Name the command alone, or write a hook for it.",
  ],
  anchor: ["the pattern is matched against the call's JSON, in which ^ and $ don't mark the ends of a value"],
  "invalid-regex": [
    "the host drops a regex that is invalid, looks ahead or behind, or repeats a repeat",
    "Simplify the regex.",
  ],
};

export const permissionRuleDead: HostRule<"permission-rule-dead"> = wiringRule({
  title: "A permission rule misses what it was written for",
  help: "Hosts accept many deny and ask rules that can never match, mostly without a word. This is only a warning where another rule stops the same call, or where the rule may be meant as it stands.",
  wrongWhen: `You meant the rule literally. ${HOST_DIFFERS}`,
  effect: "none",
  severity: "error",
  message({ rule, asks, cause, example, coveredBy }) {
    const miss = `The ${asks ? "ask" : "deny"} rule ${rule} doesn't match ${example ? `\`${example}\`` : "anything"}: ${CAUSES[cause][0]}.`;
    return coveredBy ? `${miss} The rule ${coveredBy} stops that call in its place.` : miss;
  },
  fix({ cause, corrected, coveredBy }) {
    const rules = corrected.join(" and ");
    if (coveredBy) return `Remove the rule if the other one is enough${rules && `, or write ${rules}`}.`;
    return rules ? `Write ${rules}.` : (CAUSES[cause][1] ?? "Rewrite the rule, or remove it.");
  },
  fromHost: ({ doubtful, coveredBy }) => ({ certain: !doubtful, severity: coveredBy ? "warning" : "error" }),
});
