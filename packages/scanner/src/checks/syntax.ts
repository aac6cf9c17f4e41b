import { dirname, extname } from "node:path";
import { HOLE, type Script, type Token } from "@canarygate/scripts";
import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { type Check, fault } from "./fault.ts";
import { writtenIn } from "./script-files.ts";

/** Programs that their interpreter rejects. */
export const checkSyntax: Check = (subject) =>
  subject.facts.scripts.flatMap((script) => {
    const isForeign = script.how === "interpreted" && (writtenIn(script) ?? script.language) !== script.language;
    if (isForeign || script.unit.text.includes(HOLE)) return [];
    return (
      (script.language === "shell"
        ? shellSyntax(subject, script)
        : (codeSyntax(subject, script) ?? moduleKind(subject, script))) ?? []
    );
  });

function shellSyntax(subject: Subject, { unit, branch, how, interpreter }: Script): Fault | undefined {
  if (unit.text.includes("\r\n") || interpreter.endsWith("zsh")) return undefined;
  const { errors, limit } = subject.files.shell(unit.text);
  const [error] = errors;
  if (!error || limit) return undefined;
  const site = unit.locate({ start: error.offset, end: error.offset });
  // A shell runs a script's lines until it meets the error, but reads a one-line command whole.
  const certain = branch.parent === undefined && how === "command" && !unit.text.includes("\n");
  return fault(subject, "syntax-error", { cause: error.message }, { site, certain });
}

function codeSyntax(subject: Subject, { unit, language }: Script): Fault | undefined {
  if (language === "shell") return undefined;
  const found = subject.files.program(unit.text, language).fault;
  return (
    found &&
    fault(
      subject,
      "syntax-error",
      { cause: found.cause },
      { site: unit.locate({ start: found.offset, end: found.offset }), certain: false },
    )
  );
}

function moduleKind(subject: Subject, { unit, language, interpreter, branch, how }: Script): Fault | undefined {
  const { file, text } = unit;
  if (language !== "javascript" || !file || how === "inline" || !/(^|\/)node(js)?$/.test(interpreter)) return undefined;
  const extension = extname(file);
  const declared = subject.files.nearestPackage(dirname(file))?.json.type;
  const kind = extension === ".mjs" ? "module" : extension === ".cjs" ? "commonjs" : declared;
  const { tokens } = subject.files.program(text, language);
  const usesRequire = kind === "module" && !/createRequire|typeof require/.test(text);
  const atTop = usesRequire ? findRequire(tokens, "(") : kind === "commonjs" ? findImport(tokens) : undefined;
  const found = atTop ?? (usesRequire ? findRequire(tokens, "([{") : undefined);
  if (!found) return undefined;
  const because = /^\.[mc]js$/.test(extension) ? `its ${extension} ending` : `"type": "${kind}" in package.json`;
  const args = { uses: kind === "module" ? "require" : "import", because } as const;
  return fault(subject, "wrong-module-kind", args, {
    site: unit.locate(found),
    certain: atTop !== undefined && branch.parent === undefined,
  });
}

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
