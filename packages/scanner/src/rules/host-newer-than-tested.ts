import { hostOf, type Rule, wiringRule } from "../checking/index.ts";

export const hostNewerThanTested: Rule<{ installed: string; tested: string }> = wiringRule({
  title: "The host is newer than the release that was tested",
  help: "Verdicts follow each host's rules as they were observed in one release. A later one may differ. This is only a note, and fails no run, even with `--strict`.",
  wrongWhen: "It makes no claim that a verdict is wrong. Most releases of a host change nothing about hooks.",
  effect: "none",
  message: ({ installed, tested }, context) =>
    `${hostOf(context)} ${installed} is installed, and canarygate was last checked against ${tested}.`,
  fix: "Run `canarygate verify` to confirm the verdicts through the installed host.",
});
