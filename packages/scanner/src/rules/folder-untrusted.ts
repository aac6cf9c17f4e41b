import { type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const folderUntrusted: HostRule<"folder-untrusted"> = wiringRule({
  title: "The folder isn't trusted",
  help: "Codex loads no project hook, Gemini CLI no hook from any settings, and Claude Code no hook of a project's agent until the user trusts the folder.",
  wrongWhen:
    "The audit ran as another user or on another machine, such as a CI runner, where nobody has trusted the folder.",
  message: ({ folder }, context) => `${hostOf(context)} won't run it until you trust ${folder}.`,
  fix: ({ step }) => `${step} In CI, pass --assume-trusted.`,
});
