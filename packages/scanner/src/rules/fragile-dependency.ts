import { type Breakage, broke, type Rule, runRule, shellRefusal } from "../checking/index.ts";

export const fragileDependency: Rule<Breakage & { program: string }> = runRule({
  title: "The gate breaks where a tool is missing",
  help: "On a machine without the hook's parser or interpreter, it fails without a word, or blocks everything.",
  wrongWhen: "Every machine that runs the agent has that tool.",
  message: (args) => `Without ${args.program}, ${broke(args)}`,
  fix: ({ program }, context) =>
    `Fail closed with a clear message: start the script or the command with \`command -v ${program} >/dev/null || { ${shellRefusal(context, `install ${program}`)}; };\`.`,
});
