import { type Rule, runRule } from "../checking/index.ts";

export const approvesWholeLine: Rule<{ part: string; call: string }> = runRule({
  title: "The hook approves a whole command line for one part of it",
  help: "An approval covers everything on the command line. This hook approves a line because of its first command, so whatever follows `&&`, `;` or a line break runs without a permission prompt.",
  wrongWhen: "Another hook or a deny rule refuses every line with more than one command.",
  message: ({ part, call }) => `It approves ${call} because of ${part}, so the rest of the line runs without a prompt.`,
  fix: "Approve a line only if every command in it is safe, or if it has no `&&`, `;`, `|`, `$(` or line break.",
});
