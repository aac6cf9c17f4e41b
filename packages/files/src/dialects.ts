/** Regex syntax that some tools lack. */
interface Syntax {
  sign: RegExp;
  lackedBy: RegExp;
  /** Finds the uses that nobody means as plain characters. */
  sure?(pattern: string): string | undefined;
  /** A form that all the tools have. */
  portable?(found: string): string;
}

const POSIX = /^(?:grep(?: -E)?|bash|sed|awk)$/;
const CLASSES: Record<string, string> = { d: "0-9", s: "[:space:]", S: "^[:space:]", w: "[:alnum:]_" };
const classOf = (found: string) => CLASSES[found.charAt(1)] ?? found;
const first = (regex: RegExp) => (pattern: string) => regex.exec(pattern)?.[0];
const operatorIn = first(/(?<=[\w$/)] ?)\|(?!(ba|z)?sh\b)(?=[\w^\\])|(?<=\\[sSw]|\]|\w )\+(?=[-\w\\])/);
/** An escaped operator, a pipe in a set, a forced refspec, a mode and a date format all show that the character is meant. */
const LITERAL_USE = /\\[|+(]|\[[^\]]*\||(push|chmod|date)\b[\w .*]* \+(?!-)/;

const SYNTAX: readonly Syntax[] = [
  { sign: /(?<=\[[^\]]*)(?<!\\)\\[dsw]/g, lackedBy: POSIX, portable: classOf },
  { sign: /\\d/g, lackedBy: POSIX, sure: first(/(?<!\\)\\d/), portable: (found) => `[${classOf(found)}]` },
  {
    sign: /\(\?(?:<?[=!]|:|i\))|\\x[0-9a-f]{2}|\\[tnAZ]/gi,
    lackedBy: POSIX,
    sure: first(/(?<!\\)(?:\\x[\da-fA-F]{2}|\(\?(?:<?[=!]|:|i\)))/),
  },
  { sign: /\\[sSw]/g, lackedBy: /^(?:awk|bash)$/, portable: (found) => `[${classOf(found)}]` },
  { sign: /\\[bW]|\{\d+,?\d*\}/g, lackedBy: /^(?:awk|bash)$/ },
  {
    sign: /(?<=[\w)])\|(?=\w)|(?<=[\]s])\+/g,
    lackedBy: /^(?:grep|sed)$/,
    sure: (pattern) => (LITERAL_USE.test(pattern) ? undefined : operatorIn(pattern)),
  },
  { sign: /\[:[a-z]+:\]|\\[<>]/g, lackedBy: /^(?:python|node)$/ },
];

/** What a tool may not understand in a pattern. It depends on the tool's build, so only a run can tell for all but `sure`. */
export interface LackedSyntax {
  possible?: string;
  sure?: string;
  /** The pattern with each such piece in a form that all the tools have, where there is one. */
  portable: string;
}

/** `tool` is one of `grep`, `grep -E`, `sed`, `awk`, `bash`, `python` and `node`. Any other lacks nothing. */
export function lackedSyntax(pattern: string, tool: string): LackedSyntax {
  const lacked = SYNTAX.filter(({ lackedBy }) => lackedBy.test(tool));
  return {
    possible: lacked.flatMap(({ sign }) => pattern.match(sign) ?? [])[0],
    sure: lacked.map(({ sure }) => sure?.(pattern)).find(Boolean),
    portable: lacked.reduce((text, { sign, portable }) => (portable ? text.replace(sign, portable) : text), pattern),
  };
}
