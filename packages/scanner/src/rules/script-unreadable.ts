import { failedStart, type Rule, wiringRule } from "../checking/index.ts";

export const scriptUnreadable: Rule<{ path: string; cause: "folder" | "unreadable" }> = wiringRule({
  title: "The script can't be read",
  help: "The path names a folder, or a file that this user may not read.",
  wrongWhen: "The agent runs as another user, who may read the file.",
  message: ({ path, cause }) =>
    cause === "folder" ? `${path} is a folder, not a script.` : `${path} can't be read: permission denied.`,
  fix: ({ path, cause }) => (cause === "folder" ? "Name the script in it." : `Run \`chmod +r ${path}\`.`),
  check: failedStart(
    ({ state: cause, path }) => (cause === "folder" || cause === "unreadable") && { args: { path, cause } },
  ),
});
