import type { HereDoc, ParameterExpansionPart, ParsedScript, Word, WordPart } from "unbash";
import type { Argument, Text, Variables } from "../model.ts";

/** Doubling a variable again and again must not fill the memory. */
const MAX_EXPANDED_LENGTH = 32 * 1024 * 1024;
const MAX_BRACE_WORDS = 256;

/** What is known where a word is expanded. */
export interface Lookup {
  variable(name: string): Text | undefined;
  output?(script: ParsedScript): Text | undefined;
}

export function exactly(text: string): Text {
  return { text, exact: true };
}

export function joinTexts(texts: readonly Text[], separator = ""): Text {
  if (texts.reduce((length, { text }) => length + text.length, 0) > MAX_EXPANDED_LENGTH) {
    return { text: texts[0]?.text ?? "", exact: false };
  }
  return { text: texts.map(({ text }) => text).join(separator), exact: texts.every(({ exact }) => exact) };
}

/** A word's value with quotes removed and `variables` filled in, or undefined if it depends on anything else. */
export function staticValue(word: Word, variables: Variables = {}): string | undefined {
  const { text, exact } = expandWord(word, { variable: (name) => readVariable(variables, name) });
  return exact ? text : undefined;
}

function readVariable(variables: Variables, name: string): Text | undefined {
  const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
  return value === undefined ? undefined : exactly(value);
}

/** Expands a word as in an assignment: to one text, with no splitting. */
export function expandWord(word: Word, lookup: Lookup): Text {
  return expandTilde(word, word.parts ? expandParts(word.parts, lookup) : exactly(word.value), lookup);
}

/** Expands a word as a command's argument: braces multiply it, and a lone unquoted variable is split. */
export function expandArguments(word: Word, lookup: Lookup): Argument[] {
  const { parts } = word;
  if (!parts) return [expandWord(word, lookup)];
  if (parts.length === 1 && /^(Simple|Parameter|Command)Expansion$/.test(parts[0]?.type ?? "")) {
    const value = expandWord(word, lookup);
    return value.exact ? (value.text.match(/\S+/g) ?? []).map(exactly) : [value];
  }
  let variants: Text[][] = [[]];
  for (const part of parts) {
    const choices = braceChoices(part, MAX_BRACE_WORDS / variants.length);
    if (choices) {
      variants = variants.flatMap((start) => choices.map((choice) => [...start, exactly(choice)]));
    } else {
      const value = expandPart(part, lookup);
      for (const variant of variants) variant.push(value);
    }
  }
  const glob = parts.some(({ type }) => type === "Glob" || type === "ExtendedGlob");
  return variants.map((texts) => ({ ...expandTilde(word, joinTexts(texts), lookup), ...(glob && { glob }) }));
}

export function expandHereDoc({ body, operator, delimiter }: HereDoc, lookup: Lookup): Text {
  const value = body.parts
    ? expandParts(body.parts, lookup)
    : exactly(delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])|\\\n/g, "$1"));
  return operator === "<<-" ? { ...value, text: value.text.replace(/^\t+/gm, "") } : value;
}

function expandTilde(word: Word, value: Text, lookup: Lookup): Text {
  if (word.text !== "~" && !word.text.startsWith("~/")) return value;
  return joinTexts([lookup.variable("HOME") ?? { text: "~", exact: false }, { ...value, text: value.text.slice(1) }]);
}

function braceChoices(part: WordPart, room: number): string[] | undefined {
  if (part.type !== "BraceExpansion" || !/^\{[^{}$`'"\\]*\}$/.test(part.text)) return undefined;
  const choices = part.text.slice(1, -1).split(",");
  return choices.length > 1 && choices.length <= room ? choices : undefined;
}

function expandParts(parts: readonly WordPart[], lookup: Lookup): Text {
  return joinTexts(parts.map((part) => expandPart(part, lookup)));
}

function expandPart(part: WordPart, lookup: Lookup): Text {
  return knownPart(part, lookup) ?? { text: part.text, exact: false };
}

function knownPart(part: WordPart, lookup: Lookup): Text | undefined {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "Glob":
      return exactly(part.value);
    case "ExtendedGlob":
      return exactly(part.text);
    case "DoubleQuoted":
    case "LocaleString":
      return expandParts(part.parts, lookup);
    case "SimpleExpansion":
      return lookup.variable(part.text.slice(1));
    case "ParameterExpansion":
      return knownParameter(part, lookup);
    case "CommandExpansion":
      return part.script && lookup.output?.(part.script);
    default:
      return undefined;
  }
}

function knownParameter(part: ParameterExpansionPart, lookup: Lookup): Text | undefined {
  const { operation } = part;
  const value = part.prefix || part.index ? undefined : lookup.variable(part.parameter);
  if (!value || !operation) return value;
  if (operation.type !== "Default" || !value.exact) return undefined;
  const countsAsSet = value.text !== "" || !operation.operator.startsWith(":");
  if (operation.operator.endsWith("+")) return countsAsSet ? expandWord(operation.operand, lookup) : exactly("");
  if (countsAsSet) return value;
  return operation.operator.endsWith("?") ? undefined : expandWord(operation.operand, lookup);
}
