import { isRegex, type Pattern, writtenSamples } from "./patterns.ts";
import { withoutStray } from "./stray-text.ts";

/** What a pattern's author plainly meant, where its tool reads something else. */
export interface Meaning {
  cause: "text-as-regex" | "regex-as-text" | "spelling" | "boundary" | "stray";
  /** The syntax that is misread. */
  syntax: string;
  meant: Pattern;
}

/** `$` before a name can never match, and the `+` of a file mode is no repeat. */
const NEVER_SYNTAX = /(?<![\\[])\$(?:\([^()]*\)|\{\w+\}|(?=[A-Za-z_]))|(?<=chmod.{0,4}[ugoa ])\+(?=[rwxst])/g;
/** Among plain words, a `+` within or after one is the character. */
const PLAIN_PLUS = /(?<=[a-z])\+(?:\+|(?=[a-z]))/gi;
const DELIBERATE_SYNTAX = /\\[a-zA-Z]|\[.+\]|\.[*+]|\(.*\|.*\)| \+/;
/** An escape that goes on as a word is a part of a path on Windows, or of a name in PHP. */
const REGEX_SYNTAX = /\\[sbdw](?![a-z]{2})|^\\b|(?<![A-Za-z]:\\.*)\\\.|(?<=\w ?)\.\*(?= ?[\w\\-])|\[\[:\w+:\]\]/;
/** One dash before a word may also join a name, as in `db-prod`, so only these are sure to be flags. */
const FLAG = String.raw`-(?:-|\[|(?:[a-zA-Z]|[rRfdx]{2,3}|delete|exec|auto-approve)(?![\w-]))`;
/** A word boundary beside a flag's dash wants a letter where the command has a space. */
const BOUNDARY_BEFORE = new RegExp(
  String.raw`(?<![\w)\]\\])\\b(?=${FLAG}|\((?:\?:)?${FLAG}[^|()]*(?:\|-[^|()]*)*\))|(?<=\\s\+?| )\\b(?=(?:\((?:\?:)?)?-)`,
  "g",
);
/** After one dash, a boundary is a way to say "any short flag". */
const BOUNDARY_AFTER = /(?<=(?:\\s[+*]?| )--)\\b$/;
/** A second backslash makes the first a character, which no path on Windows has before `s+` or a lone dot. */
const DOUBLED_ESCAPE = /(?<!\\)\\\\(?:s[+*]|\.[a-z]{2})/;
const ANCHOR = /^\^(?=[a-z]{2})|(?<=[a-z])\$$/;
/** A star in a command may well be the shell's, so only one in a bare path counts. */
const GLOB_SYNTAX = /^[\w.~/-]*(\*+)[\w./*-]*$/;

/** `isAction` says that the pattern is known to be compared with a command or a path. */
export function meaningOf(given: Pattern, isAction = false): Meaning | undefined {
  const { stray, meant } = withoutStray(given, isAction) ?? {};
  if (stray && meant) return { cause: "stray", syntax: stray, meant };
  const misread = misreadSyntax(given);
  return given.meant && misread?.cause !== "regex-as-text"
    ? { cause: "spelling", syntax: "", meant: given.meant }
    : misread;
}

function misreadSyntax(given: Pattern): Meaning | undefined {
  const { relation, pattern } = given;
  if (isRegex(given)) {
    if (DOUBLED_ESCAPE.test(pattern))
      return { cause: "spelling", syntax: "", meant: { ...given, pattern: pattern.replaceAll("\\\\", "\\") } };
    const spaced = pattern
      .replace(BOUNDARY_BEFORE, (_, at: number) => (/\.[*+]\??$/.test(pattern.slice(0, at)) ? " " : ""))
      .replace(BOUNDARY_AFTER, " ");
    if (spaced !== pattern) return { cause: "boundary", syntax: "\\b", meant: { ...given, pattern: spaced } };
    if (relation === "basic-regex") return undefined;
    const plain = DELIBERATE_SYNTAX.test(pattern) ? [] : [PLAIN_PLUS];
    const signs = new RegExp([NEVER_SYNTAX, ...plain].map(({ source }) => source).join("|"), "gi");
    const [syntax] = pattern.match(signs) ?? [];
    const escaped = pattern.replace(signs, (found) => found.replace(/[$+(){}]/g, "[$&]"));
    return syntax
      ? { cause: "text-as-regex", syntax: syntax.charAt(0), meant: { ...given, pattern: escaped } }
      : undefined;
  }
  const [syntax] =
    REGEX_SYNTAX.exec(relation === "glob" ? pattern.replace(/\\[*?[\\]/g, (one) => one.slice(1)) : pattern) ?? [];
  const bare = relation === "glob" ? pattern.replace(/^\*|(?<!\.)\*$/g, "").replace(/\\([*?[\\])/g, "$1") : pattern;
  // In a glob, `.*` is an ordinary dot and star, unless it stands between words.
  const found = (relation !== "glob" || /\s/.test(pattern) ? syntax : undefined) ?? ANCHOR.exec(bare)?.[0];
  if (found) return { cause: "regex-as-text", syntax: found, meant: { ...given, relation: "regex", pattern: bare } };
  const [, star] = (relation !== "glob" && /\w/.test(pattern) && GLOB_SYNTAX.exec(pattern)) || [];
  return star ? { cause: "regex-as-text", syntax: star, meant: { ...given, relation: "glob" } } : undefined;
}

/** Texts that the pattern is meant to take. A text that only a mistake in it matches, such as a file called `*.env`, shows nothing. */
export function samplesFor(pattern: Pattern, meaning: Meaning | undefined = meaningOf(pattern)): string[] {
  const { meant, cause } = meaning ?? {};
  if (!meant || cause === "stray") return writtenSamples(meant ?? pattern);
  // A file needs a name where its glob has a star.
  const named = meant.relation === "glob" ? meant.pattern.replace(/\*+(?!\/)/g, "canary") : meant.pattern;
  return writtenSamples({ ...meant, pattern: named });
}
