import { atomsOf, wholeOf } from "@canarygate/scripts";
import { flowRule, type Rule, replace, shown, USE_LF } from "../checking/index.ts";

export const patternFileCrlf: Rule<{ path: string }> = flowRule({
  title: "The gate's list of patterns has Windows line endings",
  help: "grep and `read` keep the carriage return as the last character of each pattern, and no command has one.",
  wrongWhen: "The script strips the carriage returns before it uses the patterns.",
  message: ({ path }) => `${path} has CRLF line endings, so each of its patterns ends in a carriage return.`,
  fix: USE_LF,
  checkGate(subject) {
    const { tests, sources } = subject.facts;
    if (subject.files.platform === "win32") return undefined;
    const inShell = tests.filter(({ site }) => site.source.language === "shell");
    const lists = new Set(inShell.flatMap(({ patterns }) => atomsOf(patterns, "data").map(({ file }) => file)));
    return sources.map((source) => {
      const { file = "", text } = source;
      if (!lists.has(file) || file.endsWith(".json") || !text.includes("\r\n")) return undefined;
      const at = wholeOf(source);
      return { args: { path: shown(subject, file) }, at, experiment: [replace(at, text.replaceAll("\r\n", "\n"))] };
    });
  },
});
