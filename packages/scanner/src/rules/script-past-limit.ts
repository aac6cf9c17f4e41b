import { MAX_PATTERNS } from "@canarygate/reading";
import { languageOfFile } from "@canarygate/scripts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { scriptFiles } from "../checking/starts.ts";
import { shown } from "../checking/words.ts";

export const scriptPastLimit: Rule<{ path: string; cause: string; partly?: boolean }> = defineRule({
  title: "The script is past a limit",
  help: "A script over 4 MiB, or one that is nested over 400 levels deep, is run but not read. Reading also stops after 5,000 patterns or 500,000 steps, at 24 nested calls, and at a data file of over 512 KiB. Faults in what is left out go unnamed, and no canary is made from its patterns.",
  wrongWhen: "It is not wrong about the limit, but the script may well work.",
  basis: "wiring",
  effect: "none",
  message: ({ path, cause, partly }) => `${path} was ${partly ? "read only in part" : "not read"}: ${cause}.`,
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
    const firstLeftOut = subject.patterns[MAX_PATTERNS]?.site;
    const leftOut = subject.patterns.length - MAX_PATTERNS;
    const limits = firstLeftOut
      ? [
          {
            cause: `the patterns after the first ${MAX_PATTERNS}, at least ${leftOut} from here on, were left out`,
            site: firstLeftOut,
          },
        ]
      : [];
    const partial = [...limits, ...facts.limits.slice(0, 1)].map(({ cause, site: at }) => ({
      args: { path: at.source.file ? shown(subject, at.source.file) : "The command", cause, partly: true },
      at,
    }));
    return [...large, ...deep, ...partial];
  },
});
