import { dirname, extname } from "node:path";
import { isEssential, type Rule, scriptFiles, wiringRule } from "../checking/index.ts";

const KINDS: Record<string, string> = { ".mjs": "module", ".cjs": "commonjs" };

export const wrongModuleKind: Rule<{ uses: "require" | "import"; because: string }> = wiringRule({
  title: "The script mixes up CommonJS and ES modules",
  help: "Node picks the kind of module by the file's extension and the nearest package.json. The other kind crashes with exit 1.",
  wrongWhen: "A loader that is named in `NODE_OPTIONS` converts the script, or the script defines `require` itself.",
  message: ({ uses, because }) =>
    `The script uses \`${uses}\`, but ${because} makes it ${uses === "require" ? "an ES module" : "CommonJS"}, so it crashes.`,
  fix: ({ uses }) => `Rename it to end in ${uses === "require" ? ".cjs" : ".mjs"}, and update the hook's command.`,
  check: (subject) =>
    scriptFiles(subject).map((script) => {
      const { unit, language, interpreter, file } = script;
      const { files, facts } = subject;
      if (language !== "javascript" || !/(^|\/)node(js)?$/.test(interpreter)) return undefined;
      const named = KINDS[extname(file)];
      const kind = named ?? files.nearestPackage(dirname(file))?.json.type;
      const because = named ? `its ${extname(file)} ending` : `"type": "${kind}" in package.json`;
      const isNeeded = isEssential(subject, script);
      const imported = kind === "commonjs" && files.program(unit, language).body?.find(({ type }) => type === "import");
      if (imported) return { args: { uses: "import", because }, at: unit.locate(imported), certain: isNeeded };
      const uses = facts.unboundNames.filter(({ name, site }) => name === "require" && site.source.file === file);
      const at = kind === "module" && !unit.text.includes("typeof require") && uses[0]?.site;
      const certain = isNeeded && uses.some(({ branch, caught }) => branch === script.branch && !caught);
      return at && { args: { uses: "require", because }, at, certain };
    }),
});
