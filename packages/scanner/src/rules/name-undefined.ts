import { PYTHON_MODULES } from "@canarygate/scripts";
import { flowRule, type Rule, replace } from "../checking/index.ts";

export const nameUndefined: Rule<{ name: string }> = flowRule({
  title: "A module is used but not imported",
  help: "Python raises NameError and exits 1, which lets the call through.",
  wrongWhen: "The name is bound in a way that the reader doesn't follow, such as by `exec`.",
  message: ({ name }) => `\`${name}\` is not defined, so the script crashes with a NameError here.`,
  fix: ({ name }) => `Add \`import ${name}\`.`,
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
