import { MAX_PATTERNS } from "@canarygate/reading";
import { languageOfFile, type Site } from "@canarygate/scripts";
import { type Rule, scriptFiles, shown, wiringRule } from "../checking/index.ts";

export const scriptPastLimit: Rule<{ path: string; cause: string; partly?: boolean }> = wiringRule({
  title: "The script is past a limit",
  help: "A script over 4 MiB, or one that is nested over 400 levels deep, is run but not read. Reading also stops after 5,000 patterns or 500,000 steps, at 24 nested calls, and at a data file of over 512 KiB. Faults in what is left out go unnamed, and no canary is made from its patterns.",
  wrongWhen: "It is not wrong about the limit, but the script may well work.",
  effect: "none",
  message: ({ path, cause, partly }) => `${path} was ${partly ? "read only in part" : "not read"}: ${cause}.`,
  fix: "Declare what it blocks in .canarygate.json.",
  check(subject) {
    const { facts, files, patterns } = subject;
    const large = facts.starts.map(({ file, how, site }) => {
      // A program that is started by its path may be a binary, which is never read.
      if (!file || how === "path" || (how === "direct" && !languageOfFile(file))) return undefined;
      const content = files.read(file);
      const isLarge = content.status === "unreadable" && content.why === "too-large";
      return isLarge && { args: { path: shown(subject, file), cause: content.cause }, at: site };
    });
    const deep = scriptFiles(subject)
      .filter(({ language, unit }) => language === "shell" && files.shell(unit.text).limit)
      .map(({ path, startedAt }) => ({ args: { path, cause: "it is nested too deeply" }, at: startedAt }));
    const partly = (at?: Site, cause = "") =>
      at && {
        args: { path: at.source.file ? shown(subject, at.source.file) : "The command", cause, partly: true },
        at,
      };
    const leftOut = `the patterns after the first ${MAX_PATTERNS}, at least ${patterns.length - MAX_PATTERNS} from here on, were left out`;
    const [limit] = facts.limits;
    return [...large, ...deep, partly(patterns[MAX_PATTERNS]?.site, leftOut), partly(limit?.site, limit?.cause)];
  },
});
