import { type Rule, runRule } from "../checking/index.ts";

export const fragileTopLevel: Rule<{ rule: string; call: string; others: number }> = runRule({
  title: "A glob misses files at the top of the project",
  help: "In git, `**/` may stand for no folder at all. In Python and bash it needs at least one, so on a relative path such a rule works only inside folders.",
  wrongWhen: "You mean to guard that file only inside folders.",
  message: ({ rule, call, others }) =>
    `The rule \`${rule}\` refuses its file only inside a folder, so ${call} gets through.${others > 0 ? ` The same holds for ${others} more.` : ""}`,
  fix: "Add each such pattern again without its leading `**/`, or put `./` before the path that is compared.",
});
