import { type HostRule, hostOf, listed, wiringRule } from "../checking/index.ts";

export const variableSkipped: HostRule<"variable-skipped"> = wiringRule({
  title: "The host skips a line of its .env file",
  help: "Codex gives hooks the variables in its `.env` file. It skips a line that starts with a byte order mark, and doesn't take a carriage return alone for the end of a line. A gate that waits for such a variable stays switched off.",
  wrongWhen: "No hook needs the variable, or the shell from which you start the agent sets it too.",
  effect: "none",
  message: ({ names }, context) =>
    `${hostOf(context)} skips the line that sets ${listed(names)}, because of a byte order mark or a carriage return in it.`,
  fix: "Save the file as UTF-8 with LF line endings and no byte order mark.",
});
