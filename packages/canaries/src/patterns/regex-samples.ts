import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

const MAX_PATTERN_LENGTH = 4000;
const MAX_SAMPLE_LENGTH = 600;
const MAX_SAMPLES = 24;
/** Tried in this order for a character class, so that samples read like words. */
const FAVOURITES =
  "xa7AX /-_.=:0123456789bcdefghijklmnopqrstuvwyzBCDEFGHIJKLMNOPQRSTUVWYZ\"'|>;&@#!$%()*+,<?[]^`{}~\\\n";
/** A run of one character looks like a placeholder to a secret scanner, so long repeats draw from this. */
const VARIED = "q7Zk2Rw9Tb4Hn6Yd3Lf8Vc5Mj1PgesNa0BGuCEi";

/**
 * Short texts that a JavaScript pattern is likely to match: each alternative once, the fewest repeats, and what a
 * look-ahead wants. The pattern is only parsed, never run.
 */
export function regexSamples(pattern: string): string[] {
  if (pattern.length > MAX_PATTERN_LENGTH) return [];
  try {
    const { alternatives } = parseRegExpLiteral(new RegExp(pattern)).pattern;
    const samples = ofAlternatives(alternatives).map((sample) => resolveMarks(sample).replace(/\0+/g, fillGap));
    return [...new Set(samples)].filter((sample) => sample.trim() !== "");
  } catch {
    return [];
  }
}

/** Private-use characters mark what depends on its neighbours: the text's end, a space that may be left out, and a letter that may. */
const MARKS = { end: "\uE000", space: "\uE001", letter: "\uE002" };

/** No optional space stands before the end, and a dash doesn't stand alone where it may have a letter. */
function resolveMarks(sample: string): string {
  return sample
    .replace(/\uE001+(?=\uE000)|\uE000/g, "")
    .replaceAll(MARKS.space, " ")
    .replace(/(?<=(?:^| )-)\uE002(.)(?= |$)|\uE002.?/g, "$1");
}

/** A NUL marks a place where anything may stand, or a word must end. It becomes a space where two words would touch. */
function fillGap(gap: string, offset: number, sample: string): string {
  const [before = " ", after = " "] = [sample[offset - 1], sample[offset + gap.length]];
  return /\w/.test(before) && /[\w(|>-]/.test(after) ? " " : "";
}

function ofAlternatives(alternatives: readonly AST.Alternative[]): string[] {
  const each = alternatives.map(({ elements }) => ofSequence(elements));
  return [...each.flatMap((samples) => samples.slice(0, 1)), ...each.flatMap((samples) => samples.slice(1))].slice(
    0,
    MAX_SAMPLES,
  );
}

/** The first choice everywhere, and then each other choice alone. */
function ofSequence(elements: readonly AST.Element[]): string[] {
  const choices = elements.map(ofElement);
  const join = (varied: number, choice: string) =>
    choices
      .map((options, index) => (index === varied ? choice : (options[0] ?? "")))
      .join("")
      .slice(0, MAX_SAMPLE_LENGTH);
  const others = choices.flatMap((options, index) => options.slice(1).map((choice) => [index, choice] as const));
  return [join(-1, ""), ...others.slice(0, MAX_SAMPLES).map(([index, choice]) => join(index, choice))];
}

function ofElement(element: AST.Element): string[] {
  switch (element.type) {
    case "Character":
      return [String.fromCodePoint(element.value)];
    case "Group":
    case "CapturingGroup":
      return ofAlternatives(element.alternatives);
    case "Quantifier":
      return ofRepeat(element);
    case "Assertion":
      if (element.kind === "word") return [element.negate ? "" : "\0"];
      if (element.kind === "end") return [MARKS.end];
      return "alternatives" in element && !element.negate ? ofAlternatives(element.alternatives) : [""];
    case "Backreference":
      return [""];
    default:
      // A dot that stands alone is most often one that its author didn't escape.
      if (element.raw === "." && element.parent.type !== "Quantifier") return ["."];
      return [members(element, FAVOURITES)[0] ?? firstMember(element)];
  }
}

/** For a class that has no ASCII character: the middle of its first range, since a script's block often starts with spaces. */
function firstMember(element: AST.Element): string {
  const [first] = element.type === "CharacterClass" && !element.negate ? element.elements : [];
  if (first?.type === "CharacterClassRange") return String.fromCodePoint((first.min.value + first.max.value) >> 1);
  return first?.type === "Character" ? String.fromCodePoint(first.value) : (members(element, "é日")[0] ?? "");
}

function ofRepeat({ element, min, max }: AST.Quantifier): string[] {
  const isClass = element.type === "CharacterClass" || element.type === "CharacterSet";
  if (isClass && min === 0) {
    const [letter] = members(element, "rfx");
    return [max > 1 && members(element, " ").length > 0 ? gapFor(element) : letter ? MARKS.letter + letter : ""];
  }
  const count = Math.min(min, MAX_SAMPLE_LENGTH);
  const pool = isClass && min > 3 ? members(element, VARIED) : [];
  if (pool.length > 0) return [Array.from({ length: count }, (_, index) => pool[index % pool.length]).join("")];
  const once = ofElement(element);
  return min === 0 ? ["", ...once] : once.map((sample) => sample.repeat(count).slice(0, MAX_SAMPLE_LENGTH));
}

/** `\s*` between two words may be a space too, but `.*` is the usual way to skip arguments. */
function gapFor(element: AST.Node): string {
  return members(element, "x").length > 0 ? "\0" : MARKS.space;
}

function members(characterClass: AST.Node, candidates: string): string[] {
  const test = new RegExp(characterClass.raw);
  return [...candidates].filter((character) => test.test(character));
}
