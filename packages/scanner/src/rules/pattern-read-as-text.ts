import { escapeRegex } from "@canarygate/files";
import type { Language, Site } from "@canarygate/scripts";
import { quote } from "@canarygate/shell";
import { type Changes, flowRule, misread, type Rule, replace } from "../checking/index.ts";

const SUBJECT = "CANARYGATE_SUBJECT";

export const patternReadAsText: Rule<{ pattern: string; kind: "regex" | "glob" }> = flowRule({
  title: "A pattern is compared as plain text",
  help: "`in`, `includes`, `endswith`, `[ = ]` and a quoted pattern all look for exactly the given characters.",
  wrongWhen: "You mean to look for exactly those characters, or the script works out its wildcards by hand.",
  message: ({ pattern, kind }) =>
    `The ${kind} \`${pattern}\` is compared as literal text, so its wildcards match nothing.`,
  fix: ({ kind }) =>
    kind === "glob"
      ? "Match it as a glob, with `fnmatch` or without quotes in `case` or `[[ == ]]`, or drop the `*`."
      : "Match it as a regex, with `re.search`, `RegExp.test` or `grep -E`.",
  checkGate: misread("plain", ({ text, kind: meant, at, certain }) => {
    const kind = meant === "glob" ? "glob" : "regex";
    return { args: { pattern: text, kind }, certain, experiment: asPattern(text, kind, at) };
  }),
});

/** Puts in the pattern's place the call's command or path if the pattern matches that, and otherwise a text that nothing holds. */
function asPattern(text: string, kind: "regex" | "glob", at: Site): Changes {
  const regex = kind === "glob" ? `${text.split("*").map(escapeRegex).join(".*")}$` : text;
  const quoted = JSON.stringify(regex);
  const expressions: Partial<Record<Language, string>> = {
    shell: `"$(printf %s "$${SUBJECT}" | grep -E -e ${quote(regex)} || echo ${SUBJECT})"`,
    python: `(lambda s: s if __import__("re").search(${quoted}, s) else "${SUBJECT}")(__import__("os").environ["${SUBJECT}"])`,
    javascript: `(new RegExp(${quoted}).test(process.env.${SUBJECT}) ? process.env.${SUBJECT} : "${SUBJECT}")`,
  };
  const expression = expressions[at.source.language];
  return [{ kind: "variable", name: SUBJECT, from: "subject" }, expression && replace(at, expression)];
}
