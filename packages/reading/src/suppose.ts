import { toJavaScriptPattern } from "@canarygate/files";
import {
  atomsOf,
  type Decide,
  type Facts,
  HOLE,
  type InputAtom,
  soleText,
  type Test,
  textsOf,
} from "@canarygate/scripts";

/** What an absent value prints as, from jq, Python and JavaScript. */
const BLANKS = ["", "null", "None", "undefined"];
/** A nested repeat may be slow, and other dialects have escapes that JavaScript would take for letters. */
const UNSURE_SYNTAX = /[*+}]\)+[*+{]|\\[^\WsSwWdDb]|\\[<>]/;
const MAX_PATTERN_LENGTH = 400;

/** The inputs that a test looks at, if it looks at nothing else. An empty default changes nothing. */
export function inputsOf({ subject }: Test): InputAtom[] {
  const inputs = atomsOf(subject, "input");
  const rest = subject.filter((atom) => atom.kind !== "input" && !(atom.kind === "text" && atom.text === ""));
  return rest.length === 0 ? inputs : [];
}

/** The test's patterns, if all of them are known. */
export function patternsOf({ patterns }: Test): string[] | undefined {
  const texts = textsOf(patterns).map(({ text }) => text);
  const isKnown =
    patterns.every((atom) => (atom.kind === "text" ? !atom.approximate || atom.lowered : atom.kind === "data")) &&
    !texts.some((text) => text.includes(HOLE));
  return isKnown && texts.length > 0 ? texts : undefined;
}

/** Whether a pattern takes a text of a few characters, on which no regex can be slow. */
function takes({ relation, ignoresCase }: Test, pattern: string, text: string): boolean | undefined {
  if (ignoresCase && !relation.endsWith("regex")) return undefined;
  if (relation === "equals") return pattern === text;
  if (relation === "contains") return text.includes(pattern);
  if (relation === "glob") {
    const fixed = pattern.replace(/\\(.)/g, "$1").split(/\[.*\]|[*?]/);
    return /[@+!(]/.test(pattern) || fixed.every((piece) => text.includes(piece))
      ? (fixed.length === 1 && pattern === text) || undefined
      : false;
  }
  if (pattern.length > MAX_PATTERN_LENGTH || text.length > 9 || UNSURE_SYNTAX.test(pattern)) return undefined;
  try {
    return new RegExp(toJavaScriptPattern(pattern, relation === "regex" ? relation : "basic-regex"), "i").test(text)
      ? undefined
      : false;
  } catch {
    return undefined;
  }
}

/** Settles the tests that look only at inputs which are never supplied. */
export function supposingAbsent(isAbsent: (input: InputAtom) => boolean): Decide {
  return (test) => {
    const inputs = inputsOf(test);
    if (inputs.length === 0 || !inputs.every(isAbsent)) return undefined;
    // jq prints `null` for a field that isn't there, and that is not empty.
    if (test.relation === "present") return inputs.every(({ path }) => path.length === 0) ? false : undefined;
    const misses = patternsOf(test)?.every((pattern) => BLANKS.every((blank) => takes(test, pattern, blank) === false));
    return misses ? false : undefined;
  };
}

function isOn(test: Test, field: string): boolean {
  const inputs = inputsOf(test);
  return (
    inputs.length > 0 &&
    inputs.every(
      ({ path, form, feed, quotedBy }) =>
        feed.kind === "stdin" && !quotedBy && form === "value" && path.join(".") === field,
    )
  );
}

/** Settles the tests on a top-level field that has this value. */
export function supposing(field: string, value: string): Decide {
  return (test) => {
    if (!isOn(test, field) || test.relation === "present") return undefined;
    const results = patternsOf(test)?.map((pattern) => takes(test, pattern, value)) ?? [undefined];
    // Several patterns may be a list to look in, or tries of a loop, so only a lone one makes a test certain to hold.
    if (results.every((result) => result === false)) return false;
    return results.length === 1 ? results[0] : undefined;
  };
}

/** Settles the tests that come out the same for each of a field's possible values. */
export function supposingOneOf(field: string, values: readonly string[]): Decide {
  return (test) => {
    const results = new Set(values.map((value) => supposing(field, value)(test)));
    return results.size === 1 ? [...results][0] : undefined;
  };
}

/** Settles the comparisons of a script's argument with words. An empty default changes nothing. */
export const byMode: Decide = (test) => {
  const subject = test.subject.filter((atom) => atom.kind !== "text" || atom.text !== "");
  const [mode, text] = [atomsOf(subject, "text")[0]?.mode, soleText(subject)];
  const others = mode === undefined || text === undefined || test.relation !== "equals" ? undefined : patternsOf(test);
  // Several arguments may be read in a loop, where each has its turn.
  if (mode === text && others?.length === 1 && others[0] === text) return true;
  return others?.every((other) => !`${mode} ${text}`.toLowerCase().includes(other.toLowerCase())) ? false : undefined;
};

export function testsOn(facts: Facts, field: string): Test[] {
  return facts.tests.filter((test) => test.relation !== "present" && isOn(test, field));
}

export function comparedNames(facts: Facts, field: string): string[] {
  return [...new Set(testsOn(facts, field).flatMap((test) => patternsOf(test) ?? []))];
}
