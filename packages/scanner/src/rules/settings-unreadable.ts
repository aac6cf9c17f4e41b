import { type HostRule, wiringRule } from "../checking/index.ts";

export const settingsUnreadable: HostRule<"settings-unreadable"> = wiringRule({
  title: "A settings file can't be read",
  help: "Canarygate can say nothing about the hooks in a file that is missing, is closed to you, is not a regular file, is over 4 MiB, or is nested over 100 levels deep.",
  wrongWhen: "The host runs as another user who may read the file, or accepts a file that is past canarygate's limits.",
  effect: "fatal",
  message: ({ cause }) => `The settings file can't be read: ${cause}.`,
  fix: "Check the file's path, permissions and size.",
});
