import { isRegex, type Pattern, writtenSamples } from "@canarygate/canaries";
import type { Meant } from "./meant-calls.ts";

/** Regex syntax that some tools lack, with a form that they all have, where there is one. */
interface Syntax {
  sign: RegExp;
  lackedBy: RegExp;
  portable?: (found: string) => string;
}

const POSIX = /^(?:grep(?: -E)?|bash|sed|awk)$/;
const CLASSES: Record<string, string> = { d: "0-9", s: "[:space:]", w: "[:alnum:]_" };

const SYNTAX: readonly Syntax[] = [
  { sign: /(?<=\[[^\]]*)(?<!\\)\\[dsw]/g, lackedBy: POSIX, portable: (found) => CLASSES[found.charAt(1)] ?? found },
  { sign: /\\d/g, lackedBy: POSIX, portable: () => "[0-9]" },
  { sign: /\(\?(?:<?[=!]|:|i\))|\\x[0-9a-f]{2}|\\[tnAZ]/gi, lackedBy: POSIX },
  { sign: /\\[sw]/g, lackedBy: /^(?:awk|bash)$/, portable: (found) => `[${CLASSES[found.charAt(1)]}]` },
  { sign: /\\[bSW]|\{\d+,?\d*\}/g, lackedBy: /^(?:awk|bash)$/ },
  { sign: /(?<=[\w)])\|(?=\w)|(?<=[\]s])\+/g, lackedBy: /^(?:grep|sed)$/ },
  { sign: /\[:[a-z]+:\]|\\[<>]/g, lackedBy: /^(?:python|node)$/ },
];

/** Why a tool doesn't match a text that the pattern would take in another dialect. Only a run shows whether it does. */
export function dialectOf(pattern: Pattern, whole: Pattern): Omit<Meant, "samples"> | undefined {
  const { tool } = pattern;
  if (tool.startsWith("grep") && /^-./.test(whole.pattern))
    return {
      cause: { kind: "option" },
      corrected: isRegex(whole) && whole === pattern ? whole.pattern.replace(/^-/, "[-]") : undefined,
    };
  if (pattern.relation === "glob" && /\{[^}]*,[^}]*\}/.test(pattern.pattern)) return { cause: { kind: "braces" } };
  if (!isRegex(pattern)) return undefined;
  const lacked = SYNTAX.filter(({ lackedBy }) => lackedBy.test(tool));
  // One alternative that doesn't compile takes the others with it.
  const [syntax] = [pattern, whole].flatMap((one) => lacked.flatMap(({ sign }) => one.pattern.match(sign) ?? []));
  if (syntax === undefined) return undefined;
  const corrected = lacked.reduce(
    (text, { sign, portable }) => (portable ? text.replace(sign, portable) : text),
    pattern.pattern,
  );
  const isWhole = corrected !== pattern.pattern && !lacked.some(({ sign }) => corrected.match(sign));
  return { cause: { kind: "dialect", syntax, tool }, corrected: isWhole ? corrected : undefined };
}

/** Texts that also avoid the letters of the escapes in a negated set, which these tools take as members. Such a rule still works. */
export function samplesPastEscapes(pattern: Pattern): string[] {
  const asRead = pattern.pattern.replace(/\[\^[^\]]*\]/g, (set) => set.replaceAll("\\", "\\\\"));
  const differs = isRegex(pattern) && POSIX.test(pattern.tool) && asRead !== pattern.pattern;
  return differs ? writtenSamples({ ...pattern, pattern: asRead }).slice(0, 1) : [];
}
