import { atomsOf, type Facts, type Test, type TextAtom, textAt, textsOf } from "@canarygate/scripts";
import { inputsOf } from "./suppose.ts";

/** A pattern that its test takes for something else than its author meant. */
export interface Misreading {
  /** Its string ate a backslash; it is compared as plain text or as a glob; its subject has only lower case;
   * or it holds several globs. */
  cause: "escape" | "plain" | "case" | "bar";
  kind: "regex" | "glob" | "string";
  meant: string;
}

const REGEX_SYNTAX = /\\[sSwd][+*]|\w ?\.[*+] ?[\w-]|\[\[:|\\\.\w+\$$/;
const EATEN_ESCAPE = { python: /(?<!\\)(?:\\\\)*\\b/, javascript: /(?<!\\)(?:\\\\)*\\[bsdw]/ };
/** A script that holds a bare star, or cuts strings short, may be working out its wildcards by hand. */
const BARE_STAR = /^[\\./^]*\*[\\*./]*$/;
const CUTS_TEXT = /\[\d+:|\.(slice|substr\w*)\([1-9]|[#%/]\\\*/;

/** Each test's misread patterns. */
export function findMisreadings(facts: Facts): Map<Test, Map<TextAtom, Misreading>> {
  const interpreted = facts.tests.filter(({ relation }) => /regex|glob/.test(relation));
  const usedAsPatterns = new Set(interpreted.flatMap(({ patterns }) => textsOf(patterns).map(({ text }) => text)));
  const expandsByHand =
    facts.literals.some(({ text }) => BARE_STAR.test(text)) || facts.sources.some(({ text }) => CUTS_TEXT.test(text));

  const found = new Map<Test, Map<TextAtom, Misreading>>();
  for (const test of facts.tests) {
    for (const atom of atomsOf(test.patterns, "text")) {
      const misreading =
        test.relation === "regex"
          ? eatenEscape(atom)
          : (comparedPlainly(test, atom) ?? regexAsGlob(test, atom) ?? wrongCase(test, atom) ?? globsInOne(test, atom));
      if (!misreading || usedAsPatterns.has(misreading.meant) || (misreading.kind === "glob" && expandsByHand))
        continue;
      found.set(test, (found.get(test) ?? new Map()).set(atom, misreading));
    }
  }
  return found;
}

function eatenEscape({ site }: TextAtom): Misreading | undefined {
  const language = site?.exact ? site.source.language : undefined;
  if (!site || (language !== "python" && language !== "javascript")) return undefined;
  const [, , body] = /^(["'])(.*)\1$/.exec(textAt(site)) ?? [];
  if (!body || !EATEN_ESCAPE[language].test(body)) return undefined;
  return { cause: "escape", kind: "regex", meant: body.replaceAll("\\\\", "\\") };
}

function comparedPlainly({ subject, relation }: Test, atom: TextAtom): Misreading | undefined {
  const keys = atomsOf(subject, "input").map(({ path }) => path.at(-1) ?? "");
  const meant = atom.regex ? undefined : plainPart(relation, atom.text);
  if (!meant || keys.length === 0) return undefined;
  // What is written to a file may well hold a regex, and a command a wildcard.
  if (keys.every((key) => /^command$|path$/.test(key)) && REGEX_SYNTAX.test(meant))
    return { cause: "plain", kind: "regex", meant };
  const isGlob = keys.every((key) => key.endsWith("path")) && meant.includes("*") && !BARE_STAR.test(meant);
  return isGlob ? { cause: "plain", kind: "glob", meant } : undefined;
}

function regexAsGlob({ subject, relation }: Test, { text }: TextAtom): Misreading | undefined {
  const isCommand = atomsOf(subject, "input").some(({ path }) => path.at(-1) === "command");
  if (relation !== "glob" || !isCommand || !/\w\.\*[-\w |]/.test(text)) return undefined;
  return { cause: "plain", kind: "regex", meant: text.replace(/^\*|(?<!\.)\*$/g, "") };
}

function wrongCase(test: Test, { text, regex, lowered }: TextAtom): Misreading | undefined {
  const inputs = inputsOf(test);
  const isLowered = inputs.length > 0 && inputs.every((input) => input.lowered);
  const meant = regex || lowered ? undefined : plainPart(test.relation, text);
  return isLowered && meant && /[A-Z]/.test(meant) ? { cause: "case", kind: "string", meant } : undefined;
}

/** `case $x in $list)`. A `|` that leads to a program is a pipe, and so is meant as the character. */
function globsInOne({ relation, site }: Test, { text }: TextAtom): Misreading | undefined {
  const isVariable = relation === "glob" && /^\$\{?\w+\}?$/.test(textAt(site));
  const [first, ...others] = text.replace(/["']/g, "").split("|");
  const isPipe = others.some((other) =>
    /^[* ]*((ba|z)?sh|sudo|python3?|node|perl|tee|xargs|nc|curl|base64)\b|^[* ]*$/.test(other),
  );
  if (!isVariable || !first || others.length === 0 || isPipe || /[([]/.test(text)) return undefined;
  return { cause: "bar", kind: "glob", meant: first };
}

/** The text that a test looks for letter by letter. A glob has one if its only wildcards are at its ends. */
function plainPart(relation: Test["relation"], pattern: string): string | undefined {
  if (relation === "equals" || relation === "contains") return pattern;
  if (relation !== "glob") return undefined;
  return /^\*?((?:[^\\*?[]|\\.)+)\*?$/.exec(pattern)?.[1]?.replace(/\\(.)/g, "$1");
}
