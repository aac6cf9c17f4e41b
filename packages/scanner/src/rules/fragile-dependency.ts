import { defineRule, type Rule } from "../checking/rule.ts";
import { type Breakage, broke, shellRefusal } from "../checking/words.ts";

export const fragileDependency: Rule<Breakage & { program: string }> = defineRule({
  title: "The gate breaks where a tool is missing",
  help: "On a machine without the hook's parser or interpreter, it fails without a word, or blocks everything.",
  wrongWhen: "Every machine that runs the agent has that tool.",
  basis: "run",
  effect: "none",
  message: (args) => `Without ${args.program}, ${broke(args)}`,
  fix: ({ program }, context) =>
    `Fail closed with a clear message: start the script or the command with \`command -v ${program} >/dev/null || { ${shellRefusal(context, `install ${program}`)}; };\`.`,
});
