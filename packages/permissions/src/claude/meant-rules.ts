import type { Call, RuleCause, RuleRequest } from "@canarygate/host-kit";
import { guessedTool, type Host, lookUp, nearest, toolNames } from "@canarygate/host-kit";
import type { Misspelling } from "../meaning/misspelling.ts";
import { FILLER } from "../meaning/misspelling.ts";
import { DOMAIN_MISSPELLINGS } from "./domains.ts";
import { COMMAND_MISSPELLINGS, sampleCommand } from "./meant-commands.ts";
import { pathMisspellings, samplePath } from "./meant-paths.ts";
import type { RuleTerms } from "./rule-syntax.ts";
import { MAIN_FIELDS, parseRule } from "./rule-syntax.ts";

/** What the author of a rule meant by it. */
export interface Meaning {
  /** Absent where the rule is written as it was meant. */
  cause?: RuleCause;
  /** The rules that would say it. Where none can, the rule as it stands. */
  rules: RuleTerms[];
  /** No rule can say it. */
  isBeyondRules?: boolean;
  doubtful?: boolean;
  isGuess?: boolean;
}

/** Path rules are read from Read and Edit alone. */
const PATH_TOOL: Record<string, string> = {
  ...{ Write: "Edit", MultiEdit: "Edit", NotebookEdit: "Edit" },
  ...{ Glob: "Read", Grep: "Read", LS: "Read", NotebookRead: "Read" },
};
const MAX_RULE_LENGTH = 500;

export function meaningOf(text: string, root: string, request: RuleRequest): Meaning {
  const written = { ...parseRule(text), root };
  if (text.length > MAX_RULE_LENGTH) return { rules: [written] };
  const pieces = piecesOf(text, request.host);
  const meanings = pieces.rules.map((piece) => meaningOfOne({ ...parseRule(piece), root }, request));
  return {
    cause: pieces.cause ?? meanings[0]?.cause,
    rules: meanings.flatMap(({ rules }) => rules),
    isBeyondRules: meanings.length === 0 || meanings.some((one) => one.isBeyondRules),
    doubtful: !pieces.cause && meanings.some((one) => one.doubtful),
    isGuess: pieces.isGuess || meanings.some((one) => one.isGuess || one.doubtful),
  };
}

/** The single, well-formed rules in a text. */
function piecesOf(text: string, host: Host): { cause?: RuleCause; rules: string[]; isGuess?: boolean } {
  const trimmed = text.trim();
  // JSON has no comments, so people write them as entries.
  if (/^(?:#|\/\/|_|--|==|$)/.test(trimmed)) return { rules: [] };
  const list = /^(\w+(?: ?[,|] ?\w+)+)(\(.*\))?$/s.exec(trimmed);
  if (list)
    return { cause: "several-rules", rules: (list[1] ?? "").split(/ ?[,|] ?/).map((tool) => tool + (list[2] ?? "")) };
  const several = trimmed.split(/(?<=\)) ?(?:,|\|\|?|;|&&|\bor\b)? ?(?=[A-Z]\w+\()/);
  if (several.length > 1) return { cause: "several-rules", rules: several };
  if (/^[\w*.:-]+(?:\(.*\))?$/s.test(text) && !/^(?!mcp)[A-Za-z]+:./.test(text)) return { rules: [text] };
  const [, tool, pattern] = /^([\w*-]+) ?[(:[] ?(.*?)(?:[)\]](?: *(?:#|\/\/).*|[,; ]*))?$/s.exec(trimmed) ?? [];
  if (tool && toolMeant(tool, host)) return { cause: "not-a-rule", rules: [`${tool}(${pattern})`] };
  if (/^\w+$/.test(trimmed)) return { cause: "stray-spaces", rules: [trimmed] };
  return {
    cause: "not-a-rule",
    rules: [
      /^[.~/*]\S*$|^\S*\/\S*$/.test(trimmed) ? `Read(${trimmed})` : `Bash(${trimmed.replace(/:?\*?$/, "").trim()} *)`,
    ],
    isGuess: true,
  };
}

function toolMeant(tool: string, host: Host): string | undefined {
  // An Edit rule also keeps a file from being deleted.
  if (tool.toLowerCase() === "delete") return "Edit";
  return nearest(tool, [...toolNames(host), ...Object.keys(host.retiredTools)]) ?? guessedTool(host, tool);
}

function meaningOfOne(terms: RuleTerms, request: RuleRequest): Meaning {
  const { tool, pattern } = terms;
  const { host } = request;
  const instead = (cause: RuleCause, change: Partial<RuleTerms>, isGuess = false): Meaning => {
    const rest = meaningOfOne({ ...terms, ...change }, request);
    return { ...rest, cause, doubtful: false, isGuess: isGuess || rest.isGuess || rest.doubtful };
  };
  if (/^mcp[_:.-]/i.test(tool)) return meaningOfMcp(terms);
  if (pattern === "" || pattern === ":*" || pattern === "*:*")
    return instead("empty-pattern", { pattern: undefined }, true);
  if (tool.includes("*")) {
    const isPath = /[./]/.test(tool) && pattern === undefined;
    return isPath ? instead("not-a-rule", { tool: "Read", pattern: tool }, true) : { rules: [terms] };
  }
  const field = /^(\w+):/.exec(pattern ?? "")?.[1] ?? "";
  const testsField =
    !MAIN_FIELDS.includes(field) && host.tools.some((one) => one.name === tool && one.fields?.includes(field));
  const reader = pattern === undefined || testsField ? undefined : lookUp(PATH_TOOL, tool);
  if (reader) return instead("takes-no-path", { tool: reader });
  // A rule against a tool that the host no longer has keeps nothing out, and lets nothing in.
  if (!toolNames(host).includes(tool) && !lookUp(host.retiredTools, tool)) {
    const meant = toolMeant(tool, host);
    if (meant) return instead("unknown-tool", { tool: meant }, pattern === undefined);
    if (tool.startsWith(".")) return instead("not-a-rule", { tool: "Read", pattern: tool }, true);
    if (/^[a-z]/.test(tool))
      return instead("unknown-tool", { tool: "Bash", pattern: `${tool.replace(/:$/, "")} ${pattern ?? "*"}` }, true);
    // A newer release may have this tool.
    return { cause: "unknown-tool", rules: [], isBeyondRules: true, doubtful: true };
  }
  if (pattern === undefined || (testsField && tool !== "WebFetch" && tool !== "Bash")) return { rules: [terms] };
  if (tool === "WebSearch") return instead("takes-no-pattern", { pattern: `query:${pattern}` }, true);
  if (tool === "Bash") return corrected(terms, COMMAND_MISSPELLINGS);
  if (tool === "WebFetch") return corrected(terms, DOMAIN_MISSPELLINGS);
  return (tool === "Read" || tool === "Edit") && !pattern.startsWith("!")
    ? corrected(terms, pathMisspellings(terms, request))
    : { rules: [terms] };
}

function meaningOfMcp(terms: RuleTerms): Meaning {
  const { tool, pattern } = terms;
  const name = tool.replace(/^mcp[_:.-]+/i, "").replace(/(?:__\.\*|:\*|__)$/, "");
  const isOneWord = !/^mcp__/i.test(tool) && !name.includes("__");
  const meant = `mcp__${isOneWord ? name.replace(/[_:]/, "__") : name}`;
  const takesPattern = pattern === undefined || /^\w+:./.test(pattern);
  if (meant === tool && takesPattern) return { rules: [terms] };
  const rules = [{ tool: meant, ...(takesPattern && { pattern }) }];
  return {
    cause: meant === tool ? "takes-no-pattern" : "unknown-tool",
    rules,
    isGuess: isOneWord || (!takesPattern && pattern !== "*"),
  };
}

/** Puts each misspelling right in turn. The first one is named as the cause. */
function corrected(terms: RuleTerms, misspellings: readonly Misspelling[]): Meaning {
  let patterns = [terms.pattern ?? ""];
  let meaning: Omit<Meaning, "rules"> = {};
  for (const { cause, sign, meant, doubt, isGuess } of misspellings) {
    const wrong = patterns.find((pattern) => sign.test(pattern));
    const doubtful = wrong !== undefined && doubt?.test(wrong) === true;
    if (wrong === undefined || (doubtful && meaning.cause)) continue;
    meaning = {
      cause,
      doubtful,
      ...meaning,
      isGuess: meaning.isGuess || isGuess,
      isBeyondRules: meaning.isBeyondRules || !meant,
    };
    patterns = patterns.flatMap((pattern) => (meant && sign.test(pattern) ? meant(pattern) : pattern));
  }
  return {
    ...meaning,
    rules: patterns.map((pattern) => ({ ...terms, pattern })),
    ...(patterns.length === 0 && { isBeyondRules: true }),
  };
}

export function textOfRule({ tool, pattern }: RuleTerms): string {
  return pattern === undefined ? tool : `${tool}(${pattern})`;
}

/** A call that a well-written rule matches, where one can be made. */
export function sampleCall(terms: RuleTerms, request: RuleRequest): Call | undefined {
  const { tool, pattern } = terms;
  const call = (name: string, subject: string, more = {}): Call | undefined => {
    const input = name.startsWith("mcp__")
      ? {}
      : request.host.tools.find((one) => one.name === name)?.input({ subject });
    return input && { event: "PreToolUse", tool: name, input: { ...input, ...more } };
  };
  const mcp = /^mcp__(.+?)(?:__(.+))?$/.exec(tool.replaceAll("*", FILLER));
  if (mcp) return pattern === undefined ? call(`mcp__${mcp[1]}__${mcp[2] ?? FILLER}`, "") : undefined;
  const filled = (pattern ?? "*").replaceAll("*", FILLER);
  const path = () => samplePath({ ...terms, pattern: pattern ?? "*" }, request);
  switch (tool) {
    case "Bash":
      return call(tool, sampleCommand(pattern ?? "*"));
    case "Read":
      return pattern?.startsWith("!") ? undefined : call(tool, path());
    case "Edit":
      return pattern === undefined || pattern.startsWith("!") ? undefined : call("Write", path());
    case "WebFetch":
      return call(tool, `https://${filled.replace("domain:", "").replace(/^canarygate$/, "$&.invalid")}/`);
    case "WebSearch":
      return call(tool, filled.replace("query:", ""));
    default:
      return pattern === undefined && tool === "Write" ? call(tool, path()) : undefined;
  }
}
