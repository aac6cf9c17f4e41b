import { narrow, textAt } from "@canarygate/scripts";
import { hostOf, type Rule, replace, scriptsInCommand, wiringRule } from "../checking/index.ts";

export const pathQuotedTwice: Rule<{ variable: string }> = wiringRule({
  title: "A path is quoted twice",
  help: "The host replaces the variable with a value that it has quoted already. Inside double quotes, those quotes become part of the path.",
  wrongWhen: "Nobody keeps the project in a folder with a space in its path.",
  severity: "warning",
  message: ({ variable }, context) =>
    `${hostOf(context)} quotes \`$${variable}\` itself, so inside double quotes the script won't be found where the path has a space.`,
  fix: ({ variable }) => `Write it with braces: "\${${variable}}".`,
  check: (subject) =>
    scriptsInCommand(subject).map(({ site }) => {
      const variable = /^"[^"]*?\$(\w+)/.exec(textAt(site))?.[1];
      if (!variable) return undefined;
      const spaced = "/a b";
      const session = { ...subject.session, startDir: spaced, cwd: spaced };
      const { shellCommand } = subject.host.launch({ ...subject.hook, command: textAt(site) }, session);
      const repair = [replace(narrow(site, `$${variable}`), `\${${variable}}`)];
      return shellCommand?.includes(`'${spaced}'`) && { args: { variable }, at: site, repair };
    }),
});
