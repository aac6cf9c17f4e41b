import { basename, dirname, join } from "node:path";
import { escapeRegex } from "@canarygate/files";
import { matchesWildcard, type Syntax } from "@canarygate/shell";
import { type Argument, argumentOf } from "../facts/argument.ts";
import { pathsOf } from "../facts/data.ts";
import { writtenIn } from "../facts/interpreters.ts";
import { approximated, concatenate, mapTexts } from "../facts/operations.ts";
import { escapeGlob } from "../facts/patterns.ts";
import type { Site } from "../facts/site.ts";
import { type Atom, atomsOf, soleText, textValue, UNKNOWN, type Value } from "../facts/value.ts";
import { type Shell, siteOf } from "./context.ts";
import { runSubshell } from "./flow.ts";
import { expandParameter, readParameter } from "./parameters.ts";

const MAX_DISPATCHED = 40;

/** As a pattern, a word's quoted characters are escaped. */
type Use = "text" | "glob" | "regex";

/** A word's possible values, with no splitting. */
export function expand(shell: Shell, word: Syntax.Word, use: Use = "text"): Value {
  const site = siteOf(shell, word);
  const pieces = word.parts?.map((part) => expandPart(shell, part, use)) ?? [textValue(bare(word, use), site)];
  if (use !== "regex" && /^~(\/|$)/.test(word.text)) {
    pieces[0] = mapTexts(pieces[0] ?? [], (text) => text.slice(1));
    pieces.unshift(readParameter(shell, "HOME", site));
  }
  return concatenate(pieces, site).map((atom) => (atom.kind === "text" && !atom.site ? { ...atom, site } : atom));
}

/** A word that the script keeps or loops over, and that may therefore be a pattern. */
export function expandConstant(shell: Shell, word: Syntax.Word): Value {
  const value = expand(shell, word);
  if (!/[$`]\W?\w/.test(word.text) || word.text.startsWith("'")) {
    for (const { text } of atomsOf(value, "text")) shell.reader.literal(text, siteOf(shell, word));
  }
  return value;
}

/** The scripts that a path such as `checks/*.sh` stands for. */
export function scriptsNamedBy({ reader, process }: Shell, value: Value): Value[] {
  const { files } = reader.around;
  const [path = ""] = pathsOf(process, value);
  if (!basename(path).includes("*") || value.length > 1) return [];
  return files
    .list(dirname(path))
    .filter((name) => matchesWildcard(basename(path), name))
    .slice(0, MAX_DISPATCHED)
    .map((name) => join(dirname(path), name))
    .filter((file) => writtenIn({ file, text: files.text(file) ?? "" }))
    .map((file) => textValue(file));
}

export function expandHereDoc(shell: Shell, { body, delimiter }: Syntax.HereDoc): Value {
  const site = siteOf(shell, body);
  const pieces = body.parts?.map((part) => expandPart(shell, part, "text"));
  if (pieces) return concatenate(pieces, site);
  return textValue(delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])/g, "$1"), site);
}

/** A word as a command's arguments. A path that the shell would split stays whole, so that its script is still read. */
export function expandArguments(shell: Shell, word: Syntax.Word): Argument[] {
  const site = siteOf(shell, word);
  if (/^"?\$(@|\{@\})"?$/.test(word.text)) return shell.process.args.map((value) => argumentOf(value, site));
  const array = /^"?\$\{(\w+)\[@\]\}"?$/.exec(word.text)?.[1];
  const stored = array ? shell.scopes.at(-1)?.get(array, shell.reader.branch) : undefined;
  if (stored?.length === 1 && stored[0]?.kind === "list")
    return stored[0].items.map((value) => argumentOf(value, site));

  const argument = argumentOf(expand(shell, word), site);
  const loose = word.parts?.find((part) => /^(Simple|Parameter|Command)Expansion$/.test(part.type));
  if (!loose) return [argument];
  if (word.parts?.length === 1 && argument.exact && !argument.text.startsWith("/")) {
    if (/^\S+$/.test(argument.text)) return [argument];
    return (argument.text.match(/\S+/g) ?? []).map((text) => argumentOf(textValue(text, site), site));
  }
  const written = word.parts?.map((part) => (part === loose ? "" : part.text)).join("") ?? "";
  const splits = argument.text.split(/\s/).length > written.split(/\s/).length;
  return [{ ...argument, unquoted: { name: loose.text, splits } }];
}

function bare({ text, value }: { text: string; value: string }, use: Use): string {
  if (use === "text") return value;
  // The shell takes a backslash off, and puts it back only before a character that is special in the pattern.
  return text.replace(/\\([\s\S])/g, (_, char) => (use === "glob" ? escapeGlob(char) : escapeRegex(char)));
}

function quoted(value: Value, use: Use): Value {
  if (use === "text") return value;
  const texts = value.flatMap((atom): Value => (atom.kind === "data" && !atom.missing ? atom.texts : [atom]));
  return mapTexts(texts, use === "glob" ? escapeGlob : escapeRegex);
}

function expandPart(shell: Shell, part: Syntax.WordPart, use: Use): Value {
  switch (part.type) {
    case "Literal":
      return textValue(bare(part, use));
    case "SingleQuoted":
    case "AnsiCQuoted":
      return quoted(textValue(part.value), use);
    case "DoubleQuoted":
    case "LocaleString":
      return quoted(concatenate(part.parts.map((inner) => expandPart(shell, inner, "text"))), use);
    case "SimpleExpansion":
      return readParameter(shell, part.text.slice(1), siteOf(shell, part));
    case "ParameterExpansion":
      return expandParameter(shell, part);
    case "CommandExpansion":
      return substitute(shell, part);
    case "ProcessSubstitution":
      if (part.operator === ">") shell.reader.unmodelled(siteOf(shell, part));
      return substitute(shell, part);
    case "ArithmeticExpansion":
      followArithmetic(shell, part.expression, siteOf(shell, part));
      return UNKNOWN;
    default:
      return part.type === "BraceExpansion" ? approximated(textValue(part.text)) : textValue(part.text);
  }
}

/** A sum isn't worked out, but the commands in it are followed. One that sets a variable is not modelled. */
export function followArithmetic(shell: Shell, node: Syntax.ArithmeticExpression | undefined, site: Site): void {
  if (node?.type === "ArithmeticCommandExpansion") substitute(shell, node);
  else if (node?.type === "ArithmeticGroup") followArithmetic(shell, node.expression, site);
  else if (node?.type === "ArithmeticBinary") {
    if (!/^([-+*/%<>]|[<>=!]=|&&|[|]{2})$/.test(node.operator)) shell.reader.unmodelled(site);
    for (const side of [node.left, node.right]) followArithmetic(shell, side, site);
  } else if (node?.type !== "ArithmeticWord") shell.reader.unmodelled(site);
}

function substitute(shell: Shell, part: Pick<Syntax.CommandExpansionPart, "script" | "pos" | "end">): Value {
  const { script } = part;
  if (!script) return UNKNOWN;
  const site = siteOf(shell, part);
  const output: Atom[] = [];
  // Inside escaped backticks, positions index a decoded copy.
  const unit = script.source === undefined ? shell.unit : { ...shell.unit, locate: () => ({ ...site, exact: false }) };
  const inner = {
    ...shell,
    unit,
    process: { ...shell.process, stdout: output },
    state: { ...shell.state, errexit: false },
  };
  shell.state.substituted = runSubshell(inner, script, site);
  const value = output.map((atom) => (atom.kind === "text" ? { ...atom, text: atom.text.trimEnd() } : atom));
  return value.length > 0 && soleText(value) !== "" ? value : UNKNOWN;
}
