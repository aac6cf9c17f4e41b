import { type Rule, runRule } from "../checking/index.ts";

export const patternInEveryEvent: Rule<{ pattern: string; field: string }> = runRule({
  title: "A pattern matches every event",
  help: "The hook searches the whole event, which also holds the path of the transcript. An exemption that matches this path lets every call through.",
  wrongWhen: "The agent keeps its transcripts in a folder of another name than it did in the audit.",
  effect: "dead",
  message: ({ pattern, field }) => `It searches the whole event for \`${pattern}\`, which \`${field}\` always holds.`,
  fix: "Take the command or the path out of the event first, for example with jq, and search only that.",
});
