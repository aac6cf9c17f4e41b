import { type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const fileNotLoaded: HostRule<"file-not-loaded"> = wiringRule({
  title: "The host doesn't read this file from here",
  help: "Claude Code and Gemini CLI read a project's shared settings only in the folder that they start in. In a linked worktree, Codex reads the main checkout's.",
  wrongWhen: "You start the agent in another folder than the one in which you ran the audit.",
  message({ why }, context) {
    const reasons = {
      "above-start": "doesn't load this file when it is started in a subdirectory",
      "wrong-place": "never loads hooks from this file",
      worktree: "loads the main checkout's hooks in a linked worktree, not this file",
      unprotected: "skips this system file, as others than root can change it or its folder",
    };
    return `${hostOf(context)} ${reasons[why]}.`;
  },
  fix({ why, instead }) {
    if (why === "unprotected") return "Make root its owner and its folder's, and run chmod go-w on both.";
    return why === "above-start" ? `Start the agent, and the audit, in ${instead}.` : `Put the hooks in ${instead}.`;
  },
});
