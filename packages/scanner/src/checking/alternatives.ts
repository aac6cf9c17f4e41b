import { type EventRules, type Host, type Matcher, nearest, toolNames } from "@canarygate/hosts";
import { meantTool, type UnknownName } from "./names.ts";

/** One name or pattern of a matcher, judged alone. */
export interface Alternative extends UnknownName {
  /** `possible` is for what may be an MCP tool's, and `not-a-name` for text that no name can hold. */
  reach: "known" | "possible" | "doubtful" | "none" | "not-a-name";
}

/** Models know their tools under a namespace, as in `functions.shell`, which no host shows to hooks. */
const NAMESPACED = /^(?:functions|default_api|collaboration)(?:\\?\.|\[\.\]|:)(\w+)$/;

export function judgeAlternatives(host: Host, rules: EventRules, written: string, matcher: Matcher): Alternative[] {
  const known = rules.matcherValues ?? toolNames(host);
  if (matcher.kind === "names") return matcher.names.map((name) => judgeName(host, rules, name, true));

  const takesKnown = (one: Matcher) => known.some((name) => one.test(name) !== false);
  // A host that doesn't trim a regex looks for its spaces in the name.
  const failsOnSpaces = !takesKnown(matcher) && takesKnown(host.readMatcher(rules.name, written.trim()));
  const text = failsOnSpaces ? written : written.trim();
  const group = text.match(/^(\^?)\((?:\?:|(?!\?))([^()]*)\)(\$?)$/);
  const body = group?.[2] ?? text;
  const parts = /[()[\]]|\\\|/.test(body) ? [body] : body.split("|");
  return parts.map((part): Alternative => {
    const pattern = `${group?.[1] ?? ""}${part}${group?.[3] ?? ""}`;
    const alone = host.readMatcher(rules.name, `(?:${pattern})`);
    if (takesKnown(alone)) return { name: part, reach: "known" };
    const name = pattern.replace(/^(\^|\.\*)|(\$|\.\*)$/g, "");
    const isExact = pattern.startsWith("^") && pattern.endsWith("$");
    const literal = pattern.replace(/\[[^\]]{0,200}\]|\([^()]{0,200}\)|\\?.[?*]|\{[\d,]+\}/g, "");
    const isNeeded = (text: RegExp) => text.test(literal) && !literal.includes("|");
    // Full-width and invisible characters come from an input method or from pasting.
    const ascii = name.normalize("NFKC").replace(/\p{Cf}/gu, "");
    const words = ascii.split(/\W+/).filter(Boolean);
    const listed = words.length > 0 && words.every((word) => known.includes(word)) ? words.join("|") : undefined;
    if (isNeeded(/[^ -~]/)) {
      const isMended =
        /^[ -~]+$/.test(ascii) && (/^mcp_/.test(ascii) || takesKnown(host.readMatcher(rules.name, ascii)));
      return { name, suggestion: listed ?? (isMended ? ascii : nearest(name, known)), reach: "none" };
    }
    const qualified = rules.hasTool && judgeNamespaced(host, name);
    if (qualified) return qualified;
    if (/^\^?mcp_/.test(pattern) && !isExact) return judgeMcpPattern(host, pattern.replace("^", ""));
    // `.*Word.*` and `word.*` are how people reach into the names of MCP tools.
    const reachesInside = pattern.startsWith(".*") || /^[a-z_-]+\.\*$/.test(pattern);
    if (/^[\w, -]+$/.test(name) && !reachesInside) return judgeName(host, rules, name, isExact);
    if (isNeeded(/[ /"'=&]|\\[.s]/)) return { name: part, reach: "not-a-name" };
    // Known names with punctuation, as in `Bash.` or `Edit;Write`. The name of an MCP tool may hold a lower-case word.
    const isMisspelt = listed !== undefined && !/^\.[*+]/.test(pattern) && !/^[a-z]+$/.test(listed);
    if (isMisspelt) return { name, suggestion: listed, reach: "none" };
    return { name: part, reach: isNeeded(/[;,@#%~`]|(?<!\?<?)!/) ? "not-a-name" : "possible" };
  });
}

function judgeName(host: Host, rules: EventRules, name: string, isExact: boolean): Alternative {
  const { matcherValues } = rules;
  if (matcherValues) {
    if (matcherValues.includes(name)) return { name, reach: "known" };
    const isList = name.split(/[|,\s]+/).every((word) => matcherValues.includes(word));
    const suggestion = nearest(name, matcherValues);
    return { name, suggestion, reach: suggestion || isList ? "none" : "doubtful" };
  }
  const names = toolNames(host, rules);
  if (names.includes(name) || host.tool(name)) return { name, reach: "known" };
  if (/[, ]/.test(name)) {
    const words = name.split(/[, ]+/).filter(Boolean);
    return words.every((word) => names.includes(word))
      ? { name, suggestion: words.join("|"), reach: "none" }
      : { name, reach: "not-a-name" };
  }
  const meant = meantTool(host, name);
  if (meant.from || (meant.suggestion && (isExact || /[A-Z]/.test(name) || name.length > 5)))
    return { ...meant, reach: "none" };
  // A name in the style of the host's own may be a tool that came out after this release.
  const style = (text: string) => (/^[A-Z]/.test(text) ? "capital" : text.includes("_") ? "snake" : "plain");
  return { ...meant, reach: isExact && !names.some((other) => style(other) === style(name)) ? "none" : "doubtful" };
}

/** Only a real tool's name counts, as `functions.list` may be meant for an MCP tool such as `functions_list`. */
function judgeNamespaced(host: Host, name: string): Alternative | undefined {
  const bare = NAMESPACED.exec(name)?.[1];
  if (!bare) return undefined;
  const own = [name.replace(/\W/g, ""), bare].find((one) => toolNames(host).includes(one));
  const { suggestion, from } = meantTool(host, bare);
  const isTool = own || Object.hasOwn(host.retiredTools, bare) || (from && /[A-Z_]/.test(bare));
  return isTool ? { name, suggestion: own ?? suggestion, reach: "none" } : undefined;
}

function judgeMcpPattern(host: Host, name: string): Alternative {
  const [own] = host.mcpToolName("a", "b").match(/_+/) ?? [];
  if (own === undefined) return { name, suggestion: meantTool(host, name).suggestion, reach: "none" };
  const [, joint = "", next = ""] = name.match(/^mcp(_+)(.?)/) ?? [];
  const fits = joint === own || (joint.length < own.length && !/\w/.test(next)) || /[*?]/.test(next);
  if (fits) return { name, reach: "possible" };
  const suggestion = joint.length > own.length ? name.replaceAll(joint, own) : meantTool(host, name).suggestion;
  return { name, suggestion, reach: "none" };
}
