import { dirname, extname } from "node:path";
import { defineRule, type Rule } from "../checking/rule.ts";
import { isEssential, scriptFiles } from "../checking/starts.ts";

export const wrongModuleKind: Rule<{ uses: "require" | "import"; because: string }> = defineRule({
  title: "The script mixes up CommonJS and ES modules",
  help: "Node picks the kind of module by the file's extension and the nearest package.json. The other kind crashes with exit 1.",
  wrongWhen: "A loader that is named in `NODE_OPTIONS` converts the script, or the script defines `require` itself.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ uses, because }) =>
    `The script uses \`${uses}\`, but ${because} makes it ${uses === "require" ? "an ES module" : "CommonJS"}, so it crashes.`,
  fix: ({ uses }) => `Rename it to end in ${uses === "require" ? ".cjs" : ".mjs"}, and update the hook's command.`,
  check: (subject) =>
    scriptFiles(subject).map((script) => {
      const { unit, language, interpreter, file } = script;
      if (language !== "javascript" || !/(^|\/)node(js)?$/.test(interpreter)) return undefined;
      const extension = extname(file);
      const kind =
        extension === ".mjs"
          ? "module"
          : extension === ".cjs"
            ? "commonjs"
            : subject.files.nearestPackage(dirname(file))?.json.type;
      const uses = subject.facts.unboundNames.filter(
        ({ name, site }) => name === "require" && site.source.file === file,
      );
      const imported = subject.files.program(unit, language).body?.find(({ type }) => type === "import");
      const at =
        kind === "module" && !unit.text.includes("typeof require")
          ? uses[0]?.site
          : kind === "commonjs" && imported
            ? unit.locate(imported)
            : undefined;
      if (!at) return undefined;
      const because = /^\.[mc]js$/.test(extension) ? `its ${extension} ending` : `"type": "${kind}" in package.json`;
      const certain =
        (kind === "commonjs" || uses.some(({ branch, caught }) => branch === script.branch && !caught)) &&
        isEssential(subject, script);
      return { args: { uses: kind === "module" ? "require" : "import", because }, at, certain };
    }),
});
