import { isPlumbing, isRegex, isToolName, type Pattern, writtenSamples } from "./patterns.ts";

/** A pattern that a hook tests the call against, and so may be one of its rules. */
export interface Rule {
  /** The same for every spelling of it, in the source and in a trace. */
  key: string;
  pattern: Pattern;
  /** The regex of which it is one alternative, or else the pattern itself. */
  whole: Pattern;
  /** Where it is tested or written. */
  near: { file: string; line: number };
}

const REGEX_TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|./gs;

/** The rules in a pattern. Each alternative of a regex is one. */
export function rulesIn(whole: Pattern, near: Rule["near"]): Rule[] {
  return alternativesOf(whole)
    .filter((pattern) => {
      const samples = writtenSamples(pattern).map((sample) => sample.trim());
      const isVocabulary = samples.length > 0 && samples.every((sample) => isPlumbing(sample) || isToolName(sample));
      // A few signs are most likely a parser's own, while a run of them, such as a conflict marker, may be a rule.
      const hasSubstance = /[\p{L}:]/u.test(pattern.pattern) || samples.some((sample) => /(\W)\1{4}/.test(sample));
      return hasSubstance && !isPlumbing(pattern.pattern) && !isVocabulary;
    })
    .map((pattern) => ({ key: keyOf(pattern), pattern, whole, near }));
}

function keyOf({ relation, pattern }: Pattern): string {
  return (relation === "glob" ? pattern.replace(/^\*+|\*+$/g, "") : pattern).replaceAll("\\", "").trim();
}

function alternativesOf(whole: Pattern): Pattern[] {
  if (!isRegex(whole) || whole.meant) return [whole];
  const [bar, open, close] = whole.relation === "regex" ? ["|", "(", ")"] : ["\\|", "\\(", "\\)"];
  const split = (source: string): string[] => {
    const parts = [""];
    let depth = 0;
    for (const token of source.match(REGEX_TOKEN) ?? []) {
      depth += Number(token === open) - Number(token === close);
      if (depth < 0) return [source];
      if (token === bar && depth === 0) parts.push("");
      else parts[parts.length - 1] += token;
    }
    return parts;
  };
  const inner = /^\((?:\?:)?(?!\?)(.*)\)$/s.exec(whole.pattern)?.[1];
  const parts = [split(whole.pattern), split(inner ?? "")].find((list) => list.length > 1) ?? [];
  // A bar with a space beside it is most often a pipe that its author didn't escape.
  const isList = parts.length > 1 && parts.every((part) => /\w.*\w/.test(part) && !part.startsWith(" "));
  return isList ? parts.map((pattern) => ({ ...whole, pattern })) : [whole];
}
