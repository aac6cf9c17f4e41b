import { PYTHON_MODULES } from "@canarygate/scripts";
import { flowRule, type Rule, replace } from "../checking/index.ts";

export const nameUndefined: Rule<{ name: string }> = flowRule({
  title: "A name is used but never defined",
  help: "A misspelt name or a missing import raises an error. Whether the script then exits 1 or catches it, the call goes through.",
  wrongWhen: "The name is bound in a way that the reader doesn't follow, such as by `exec`.",
  message: ({ name }) => `\`${name}\` is not defined, so the script fails before it can refuse.`,
  fix: ({ name }) =>
    PYTHON_MODULES.has(name) ? `Import \`${name}\`.` : `Define \`${name}\`, or correct its spelling.`,
  check: ({ facts }) =>
    facts.unboundNames
      .filter(
        ({ name, site }) =>
          PYTHON_MODULES.has(name) &&
          site.source.language !== "javascript" &&
          site.source.text[site.end] === "." &&
          facts.scripts.some(({ language, unit }) => language === "python" && unit.file === site.source.file) &&
          !new RegExp(`import\\b.*\\b${name}\\b|\\b${name}\\s*[=,:]|as ${name}\\b`).test(site.source.text),
      )
      .map(({ name, site }) => ({ args: { name }, at: site, experiment: [replace(site, `__import__("${name}")`)] })),
});
