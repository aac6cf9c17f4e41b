import { narrow, textAt } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { scriptsInCommand } from "../checking/starts.ts";
import { hostOf } from "../checking/words.ts";

export const pathQuotedTwice: Rule<{ variable: string }> = defineRule({
  title: "A path is quoted twice",
  help: "The host replaces the variable with a value that it has quoted already. Inside double quotes, those quotes become part of the path.",
  wrongWhen: "Nobody keeps the project in a folder with a space in its path.",
  basis: "wiring",
  effect: "misconfigured",
  severity: "warning",
  message: ({ variable }, context) =>
    `${hostOf(context)} quotes \`$${variable}\` itself, so inside double quotes the script won't be found where the path has a space.`,
  fix: ({ variable }) => `Write it with braces: "\${${variable}}".`,
  check: (subject) =>
    scriptsInCommand(subject).map(({ site }) => {
      const variable = /^"[^"]*?\$(\w+)/.exec(textAt(site))?.[1];
      if (!variable) return undefined;
      const spaced = "/a b";
      const { shellCommand } = subject.host.launch(
        { ...subject.hook, command: textAt(site) },
        { ...subject.session, startDir: spaced, cwd: spaced },
      );
      const repair = [replace(narrow(site, `$${variable}`), `\${${variable}}`)];
      return shellCommand?.includes(`'${spaced}'`) ? { args: { variable }, at: site, repair } : undefined;
    }),
});
