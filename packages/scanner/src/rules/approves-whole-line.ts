import { defineRule, type Rule } from "../checking/rule.ts";

export const approvesWholeLine: Rule<{ part: string; call: string }> = defineRule({
  title: "The hook approves a whole command line for one part of it",
  help: "An approval covers everything on the command line. This hook approves a line because of its first command, so whatever follows `&&`, `;` or a line break runs without a permission prompt.",
  wrongWhen: "Another hook or a deny rule refuses every line with more than one command.",
  basis: "run",
  effect: "none",
  message: ({ part, call }) => `It approves ${call} because of ${part}, so the rest of the line runs without a prompt.`,
  fix: () => "Approve a line only if every command in it is safe, or if it has no `&&`, `;`, `|`, `$(` or line break.",
});
