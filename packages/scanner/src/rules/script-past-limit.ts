import { languageOfFile } from "@canarygate/scripts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { scriptFiles } from "../checking/starts.ts";
import { shown } from "../checking/words.ts";

export const scriptPastLimit: Rule<{ path: string; cause: string }> = defineRule({
  title: "The script is past a limit",
  help: "A script over 4 MiB, or one that is nested over 400 levels deep, is run but not read. Its faults go unnamed, and no canary is made from its own patterns.",
  wrongWhen: "It is not wrong about the limit, but the script may well work.",
  basis: "wiring",
  effect: "none",
  message: ({ path, cause }) => `${path} was not read: ${cause}.`,
  fix: () => "Declare what it blocks in .canarygate.json.",
  check(subject) {
    const { facts, files } = subject;
    const large = facts.starts.map(({ file, how, site }) => {
      // A program that is started by its path may be a binary, which is never read.
      const content =
        file && how !== "path" && (how !== "direct" || languageOfFile(file)) ? files.read(file) : undefined;
      const isLarge = content?.status === "unreadable" && content.why === "too-large";
      return isLarge && file ? { args: { path: shown(subject, file), cause: content.cause }, at: site } : undefined;
    });
    const deep = scriptFiles(subject)
      .filter(({ language, unit }) => language === "shell" && files.shell(unit.text).limit)
      .map(({ file, startedAt }) => ({
        args: { path: shown(subject, file), cause: "it is nested too deeply" },
        at: startedAt,
      }));
    return [...large, ...deep];
  },
});
