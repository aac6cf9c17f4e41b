import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf } from "../checking/words.ts";

export const folderUntrusted: Rule<LoadFaultArguments["folder-untrusted"]> = defineRule({
  title: "The folder isn't trusted",
  help: "Codex loads no project hook, Gemini CLI no hook from any settings, and Claude Code no hook of a project's agent until the user trusts the folder.",
  wrongWhen:
    "The audit ran as another user or on another machine, such as a CI runner, where nobody has trusted the folder.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ folder }, context) => `${hostOf(context)} won't run it until you trust ${folder}.`,
  fix: ({ step }) => `${step} In CI, pass --assume-trusted.`,
});
