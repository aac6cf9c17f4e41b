import { dirname, extname } from "node:path";
import type { Token } from "@canarygate/scripts";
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
      const { tokens } = subject.files.program(unit.text, language);
      const usesRequire = kind === "module" && !/createRequire|typeof require/.test(unit.text);
      const atTop = usesRequire ? findRequire(tokens, "(") : kind === "commonjs" ? findImport(tokens) : undefined;
      const found = atTop ?? (usesRequire ? findRequire(tokens, "([{") : undefined);
      if (!found) return undefined;
      const because = /^\.[mc]js$/.test(extension) ? `its ${extension} ending` : `"type": "${kind}" in package.json`;
      const certain = atTop !== undefined && isEssential(subject, script);
      return { args: { uses: kind === "module" ? "require" : "import", because }, at: unit.locate(found), certain };
    }),
});

/** Looks inside these brackets too. */
function findRequire(tokens: readonly Token[], brackets: string): Token | undefined {
  for (const [index, token] of tokens.entries()) {
    const isUse = token.kind === "name" && token.text === "require" && /^[(.]$/.test(tokens[index + 1]?.text ?? "");
    if (isUse && tokens[index - 1]?.text !== ".") return token;
    const inner = token.children && brackets.includes(token.text) ? findRequire(token.children, brackets) : undefined;
    if (inner) return inner;
  }
  return undefined;
}

function findImport(tokens: readonly Token[]): Token | undefined {
  return tokens.find(
    ({ kind, text }, index) => kind === "name" && text === "import" && tokens[index + 1]?.text !== "(",
  );
}
