import { isRegex, type Pattern, writtenSamples } from "@canarygate/canaries";
import { lackedSyntax } from "@canarygate/files";
import type { Meant } from "./meant-calls.ts";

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
  const { possible, portable } = lackedSyntax(pattern.pattern, tool);
  // One alternative that doesn't compile takes the others with it.
  const syntax = possible ?? lackedSyntax(whole.pattern, tool).possible;
  if (syntax === undefined) return undefined;
  const isWhole = portable !== pattern.pattern && !lackedSyntax(portable, tool).possible;
  return { cause: { kind: "dialect", syntax, tool }, corrected: isWhole ? portable : undefined };
}

/** Texts that also avoid the letters of the escapes in a negated set, which these tools take as members. Such a rule still works. */
export function samplesPastEscapes(pattern: Pattern): string[] {
  const asRead = pattern.pattern.replace(/\[\^[^\]]*\]/g, (set) => set.replaceAll("\\", "\\\\"));
  const takesLetters = lackedSyntax("[\\s]", pattern.tool).possible !== undefined;
  const differs = isRegex(pattern) && takesLetters && asRead !== pattern.pattern;
  return differs ? writtenSamples({ ...pattern, pattern: asRead }).slice(0, 1) : [];
}
