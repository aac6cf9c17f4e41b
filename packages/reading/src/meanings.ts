import { lackedSyntax } from "@canarygate/files";
import { atomsOf, type Facts, readsPipe, type Test, type TextAtom, textAt, textsOf } from "@canarygate/scripts";
import type { Literal } from "./model.ts";
import { inputsOf } from "./suppose.ts";

/** What the author meant by a pattern that its test takes for something else. */
export interface Meaning {
  /**
   * Why the two differ: the pattern is `quoted`, is in another `dialect`, is taken for an `option`, has lost an
   * `escape`, is compared as `plain` text, is in the wrong `case`, or holds several globs with a `bar` between them.
   */
  cause: "quoted" | "dialect" | "option" | "escape" | "plain" | "case" | "bar";
  kind: Literal["kind"];
  text: string;
  /** The piece that its tool doesn't know. */
  syntax?: string;
}

export type Meanings = Map<Test, Map<TextAtom, Meaning>>;

/** What only a regex would hold, so that quoting it is a fault. */
const QUOTED_SYNTAX = /\.[*+]|\[\[:|\\[sbdw.]|^\^|\(.*\|.*\)|\w\|\w/;
/** What even a command or a path would not hold by chance. */
const REGEX_SYNTAX = /\\[sSwd][+*]|\w ?\.[*+] ?[\w-]|\[\[:|\\\.\w+\$$/;
const EATEN_ESCAPE = { python: /(?<!\\)(?:\\\\)*\\b/, javascript: /(?<!\\)(?:\\\\)*\\[bsdw]/ };
/** A script that holds a bare star, or cuts strings short, may be working out its wildcards by hand. */
const BARE_STAR = /^[\\./^]*\*[\\*./]*$/;
const CUTS_TEXT = /\[\d+:|\.(slice|substr\w*)\([1-9]|[#%/]\\\*/;

export function findMeanings(facts: Facts): Meanings {
  const interpreted = facts.tests.filter(({ relation }) => /regex|glob/.test(relation));
  const usedAsPatterns = new Set(interpreted.flatMap(({ patterns }) => textsOf(patterns).map(({ text }) => text)));
  const expandsByHand =
    facts.literals.some(({ text }) => BARE_STAR.test(text)) || facts.sources.some(({ text }) => CUTS_TEXT.test(text));
  const unlessUsedRightly = (meaning?: Meaning) =>
    meaning && !usedAsPatterns.has(meaning.text) && !(meaning.kind === "glob" && expandsByHand) ? meaning : undefined;

  const found: Meanings = new Map();
  for (const test of facts.tests) {
    for (const atom of textsOf(test.patterns)) {
      const meaning =
        takenAsOption(test, atom) ??
        (test.relation.endsWith("regex")
          ? (quoted(test, atom) ?? otherDialect(test, atom) ?? unlessUsedRightly(eatenEscape(atom)))
          : unlessUsedRightly(
              atom.site?.source.language === "data"
                ? undefined
                : (comparedPlainly(test, atom) ??
                    regexAsGlob(test, atom) ??
                    wrongCase(test, atom) ??
                    globsInOne(test, atom)),
            ));
      if (meaning) found.set(test, (found.get(test) ?? new Map()).set(atom, meaning));
    }
  }
  return found;
}

function takenAsOption({ asOption, relation }: Test, { text }: TextAtom): Meaning | undefined {
  const kind = relation === "regex" || relation === "basic-regex" ? relation : "string";
  return asOption && text.startsWith("--") ? { cause: "option", kind, text } : undefined;
}

const isQuoted = ({ word }: Test) => word?.parts?.length === 1 && /Quoted$/.test(word.parts[0]?.type ?? "");

function quoted(test: Test, atom: TextAtom): Meaning | undefined {
  const text = atom.text.replace(/\\(.)/g, "$1");
  return isQuoted(test) && QUOTED_SYNTAX.test(text) ? { cause: "quoted", kind: "regex", text } : undefined;
}

function otherDialect(test: Test, { text }: TextAtom): Meaning | undefined {
  const { tool = "", word } = test;
  // Bash takes the backslash off a class that is written straight after `=~`.
  const bare = word?.parts?.map((part) => (part.type === "Literal" ? part.text : "")).join("") ?? word?.text;
  const stripped = /(?<!\\)\\[sSdwb]/.exec(bare ?? "")?.[0];
  if (word && stripped) return { cause: "dialect", kind: "regex", text: word.text, syntax: stripped };
  if (!/^(shell|grep( -E)?)$/.test(tool) || isQuoted(test)) return undefined;
  const syntax = lackedSyntax(text, tool === "shell" ? "bash" : tool).sure;
  return syntax ? { cause: "dialect", kind: "regex", text, syntax } : undefined;
}

function eatenEscape({ site }: TextAtom): Meaning | undefined {
  const language = site?.exact ? site.source.language : undefined;
  if (!site || (language !== "python" && language !== "javascript")) return undefined;
  const [, , body] = /^(["'])(.*)\1$/.exec(textAt(site)) ?? [];
  if (!body || !EATEN_ESCAPE[language].test(body)) return undefined;
  return { cause: "escape", kind: "regex", text: body.replaceAll("\\\\", "\\") };
}

function comparedPlainly({ subject, relation }: Test, atom: TextAtom): Meaning | undefined {
  const keys = atomsOf(subject, "input").map(({ path }) => path.at(-1) ?? "");
  const text = atom.regex ? undefined : plainPart(relation, atom.text);
  if (!text || keys.length === 0) return undefined;
  // What is written to a file may well hold a regex, and a command a wildcard.
  if (keys.every((key) => /^command$|path$/.test(key)) && REGEX_SYNTAX.test(text))
    return { cause: "plain", kind: "regex", text };
  const isGlob = keys.every((key) => key.endsWith("path")) && text.includes("*") && !BARE_STAR.test(text);
  return isGlob ? { cause: "plain", kind: "glob", text } : undefined;
}

function regexAsGlob({ subject, relation }: Test, { text }: TextAtom): Meaning | undefined {
  const isCommand = atomsOf(subject, "input").some(({ path }) => path.at(-1) === "command");
  if (relation !== "glob" || !isCommand || !/\w\.\*[-\w |]/.test(text)) return undefined;
  return { cause: "plain", kind: "regex", text: text.replace(/^\*|(?<!\.)\*$/g, "") };
}

function wrongCase(test: Test, atom: TextAtom): Meaning | undefined {
  const inputs = inputsOf(test);
  const isLowered = inputs.length > 0 && inputs.every((input) => input.lowered) && !test.ignoresCase;
  const text = atom.regex || atom.lowered ? undefined : plainPart(test.relation, atom.text);
  return isLowered && text && /[A-Z]/.test(text) ? { cause: "case", kind: "string", text } : undefined;
}

/** `case $x in $list)`. A `|` that leads to a program is a pipe, and so is meant as the character. */
function globsInOne({ relation, site }: Test, { text }: TextAtom): Meaning | undefined {
  const isVariable = relation === "glob" && /^\$\{?\w+\}?$/.test(textAt(site));
  const [first, ...others] = text.replace(/["']/g, "").split("|");
  const isPipe = others.some((other) => readsPipe(other.replace(/^[* ]*/, "")));
  if (!isVariable || !first || others.length === 0 || isPipe || /[([]/.test(text)) return undefined;
  return { cause: "bar", kind: "glob", text: first };
}

/** The text that a test looks for letter by letter. A glob has one if its only wildcards are at its ends. */
function plainPart(relation: Test["relation"], pattern: string): string | undefined {
  if (relation === "equals" || relation === "contains") return pattern;
  if (relation !== "glob") return undefined;
  return /^\*?((?:[^\\*?[]|\\.)+)\*?$/.exec(pattern)?.[1]?.replace(/\\(.)/g, "$1");
}
