import { expandBraces, regexAsWildcards } from "../meaning/alternatives.ts";
import { asTyped, FILLER, LOOK_ALIKE, type Misspelling } from "../meaning/misspelling.ts";
import { patternKind } from "./rule-syntax.ts";

/** These run tasks whose names have colons in them, as in `npm run test:* --watch`. */
const TASK_RUNNER =
  /\b(?:npm|yarn|pnpm|bun|rake|rails|artisan|console|nx|heroku|gradlew?|task|mise|mvn|flask|scp|rsync)\b/;
/** These do nothing without an operand. */
const NEEDS_OPERAND =
  /^(?:sudo|(?:sudo )?(?:rm|rmdir|mv|cp|dd|curl|wget|chmod|chown|killall|pkill|ssh|scp|rsync|nc|eval|shred|mkfs|git rm|git branch -D)(?: -[\w-]+)*|git|docker|kubectl|aws)$/;

/** In the order in which they are put right. */
export const COMMAND_MISSPELLINGS: readonly Misspelling[] = [
  { cause: "stray-spaces", sign: /^\s|\s$| :\*$/, meant: (text) => [text.trim().replace(/ +:\*$/, " *")] },
  { cause: "look-alike", sign: LOOK_ALIKE, meant: (text) => [asTyped(text)] },
  { cause: "main-field", sign: /^command:(?!\*$)/, meant: (text) => [text.replace(/^command: ?/, "")] },
  { cause: "quotes", sign: /^(["'])[^"']* [^"']*\1$/, meant: (text) => [text.slice(1, -1)] },
  { cause: "usage-line", sign: /^\$ \w/, meant: (text) => [text.slice(2)] },
  {
    cause: "usage-line",
    sign: /^(?!(?:go|gofmt|p4|bazel(?:isk)?|buck2?|git (?:diff|log)) ).* (?:\.\.\.|…)$|^[^"']* (?:<[a-z][\w-]*>|\[[a-z]{3,}\](?= |$))/,
    meant: (text) => [text.replace(/ (?:\.\.\.$|…$|<[\w-]+>|\[[a-z]{3,}\])/g, " *").replace(/ \*(?: \*|:\*)+/g, " *")],
  },
  {
    cause: "several-rules",
    sign: /^(\w+) [^|"'(]*\| ?\1 [^"']*$/,
    meant: (text) => text.split(/ ?\| ?/),
    isGuess: true,
    // Such programs are often piped into themselves.
    doubt: /^(?:grep|sed|awk|tar|cat|jq|sudo|docker|kubectl) /,
  },
  {
    cause: "shell-glob",
    sign: /^[^"'$]*(?:\[\w-\w\](?![+*])|\w\?(?= |:\*$|$))[^"']*$/,
    meant: (text) => [text.replace(/\[\w-\w\]|\?/g, "*").replace(/:\*$/, " *")],
    isGuess: true,
  },
  {
    cause: "regex",
    sign: /^\^|[\w*)]\$$|\\[sb]|^\.[*+]|\.\*(?:-|\||[a-z]{2})|(?<!^(?:rm|cat|chmod|chown|cp|mv|ls|git add)\b.*) \.[*+](?: |$)|(?<![$<])\((?:\?:)?[\w -]+(?:\|[\w -]+)+\)|\[[a-z]-[a-z]\][+*]/,
    meant: (text) =>
      regexAsWildcards(text.replace(/\.\*\\?\|\.\*/, " * | *").replace(/(?<=\w):\*$/, " .*")).map(openEnded(text)),
  },
  { cause: "braces", sign: /(?<!\$)\{[^{}]*,[^{}]*\}/, meant: expandBraces },
  {
    cause: "prefix-mark-inside",
    sign: /^[\w *./-]*[\w-]:\*(?=.)(?!:\*$)/,
    meant: (text) => [text.replace(":*", " *").replace(/:\*$/, " *")],
    doubt: TASK_RUNNER,
  },
  {
    cause: "wildcard-in-prefix",
    sign: /^(?!(?:sudo )?(?:rm|chmod|chown) [^*]*[ /.]\*:\*$).*(?<!\\)\*.*:\*$/,
    meant: (text) => (text.endsWith("*:*") ? [text.slice(0, -2)] : [text.slice(0, -2), `${text.slice(0, -2)} *`]),
    doubt: /^[^*]* \S*\*[^*\s]*:\*$/,
  },
  {
    cause: "word-boundary",
    sign: /(?:=|[a-z]\.|\w-|:\/\/|\bhttps?|\/dev\/(?:[shv]d|nvme)?):\*$/,
    meant: (text) => [text.replace(/:\*$/, "*")],
  },
  {
    cause: "word-boundary",
    sign: /^(?:cat|less|head|tail|cp|mv) \S*\w\/:\*$/,
    meant: (text) => [text.replace(/:\*$/, "*")],
  },
  {
    cause: "no-arguments",
    sign: /^(?:curl|wget) ?\| ?\w/,
    meant: (text) => [text.replace(/ ?\| ?/, " * | ").replace(/(?::| )\*$/, "*")],
  },
  {
    cause: "pipe-spacing",
    sign: /^(?=.*\*)[^"'{|]*(?:[^ |]\|[^|]|[^|]\|[^ |])[^"']*$/,
    meant: (text) => [text.replace(/ ?\| ?/g, " | ")],
  },
  { cause: "redirection", sign: /^(?:>|(?=.*\*)(?!.*:\*$)[^"'{]*(?<![-=])(?:>|<(?!\()))/, doubt: /^\*>\*$/ },
  { cause: "command-list", sign: /^(?=.*\*)[^"'{\\]*(?:&&|\|\||;)/ },
  { cause: "variable", sign: /^(?=.*\*)(?!.*:\*$).*\$\{?(?:HOME|PWD)\b/ },
  { cause: "no-arguments", sign: NEEDS_OPERAND, meant: (text) => [`${text} *`] },
];

/** A regex matches anywhere unless it says otherwise, so what it stood for goes on after its last word. */
function openEnded(regex: string): (pattern: string) => string {
  return (pattern) => (regex.endsWith("$") || pattern.endsWith("*") ? pattern : `${pattern}*`);
}

/** A command that a well-written pattern matches. */
export function sampleCommand(pattern: string): string {
  if (patternKind(pattern) === "prefix") return `${pattern.slice(0, -2)} ${FILLER}`;
  return pattern
    .replace(/^(?=>)/, "echo ")
    .replace(/^\*+ ?/, `echo ${FILLER} `)
    .replace(/\| \*+/g, "| ")
    .replace(/(?<=\| \w+)\*$/, "")
    .replace(/\bhttps?\*$/, `https://${FILLER}.invalid`)
    .replace(/(?<=(?:^| )[\w-]*[a-z])\*+$/i, ` ${FILLER}`)
    .replace(/(?<=\w)\*+(?=[-a-z]{2})|(?<= )\*+(?=-)/gi, ` ${FILLER} `)
    .replace(/(?<!\\)\*+/g, FILLER)
    .replace(/ +/g, " ")
    .trim();
}
