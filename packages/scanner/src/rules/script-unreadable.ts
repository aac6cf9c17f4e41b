import { defineRule, type Rule } from "../checking/rule.ts";
import { failedStarts, isFatal } from "../checking/starts.ts";
import { shown } from "../checking/words.ts";

export const scriptUnreadable: Rule<{ path: string; cause: "folder" | "unreadable" }> = defineRule({
  title: "The script can't be read",
  help: "The path names a folder, or a file that this user may not read.",
  wrongWhen: "The agent runs as another user, who may read the file.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ path, cause }) =>
    cause === "folder" ? `${path} is a folder, not a script.` : `${path} can't be read: permission denied.`,
  fix: ({ path, cause }) => (cause === "folder" ? "Name the script in it." : `Run \`chmod +r ${path}\`.`),
  check: (subject) =>
    failedStarts(subject).map((start) => {
      const { state: cause, file = start.word, site } = start;
      if (cause !== "folder" && cause !== "unreadable") return undefined;
      return { args: { path: shown(subject, file), cause }, at: site, certain: isFatal(subject, start) };
    }),
});
