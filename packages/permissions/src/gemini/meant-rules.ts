import type {
  Call,
  Outcome,
  Path,
  ReadRule,
  RuleCause,
  RuleSuspicion,
  Scope,
  SettingsDocument,
} from "@canarygate/host-kit";
import { guessedTool, type Host, pointerOf } from "@canarygate/host-kit";
import { regexAsWildcards } from "../meaning/alternatives.ts";
import { FILLER } from "../meaning/misspelling.ts";
import { misnamed } from "./meant-tools.ts";
import type { PolicyTerms } from "./policies.ts";
import { compilePolicyRegex, SHELL_TOOL } from "./policies.ts";

export interface WrittenRule {
  host: Host;
  document: SettingsDocument;
  scope: Scope;
  outcome: Outcome;
  terms: PolicyTerms;
  /** Where its tool stands, and its pattern if it has one. */
  toolAt: Path;
  patternAt?: Path;
  loaded: boolean;
}

/** A rule with the call that it was meant for, and what may keep it from matching that. */
export function policyRule(written: WrittenRule): ReadRule {
  const { host, document, scope, outcome, terms, toolAt, patternAt = toolAt, loaded } = written;
  const where = { file: document.file, pointer: pointerOf(patternAt), position: document.locate(patternAt) };
  const rule = { host: "gemini" as const, scope, ...where, text: textOfRule(terms), outcome, loaded, terms };
  if (outcome === "allow") return { rule, canaries: [] };
  const { meant, suspicion } = meaningOf(terms, pointerOf(toolAt), where.pointer, host);
  const canary = sampleCall(meant, host);
  return { rule, canaries: canary ? [canary] : [], suspicion };
}

function textOfRule({ tool, priority, ...patterns }: PolicyTerms): string {
  const [field, pattern] = Object.entries(patterns).find(([, value]) => value) ?? [];
  return field ? `${tool} with ${field} '${pattern}'` : tool;
}

function meaningOf(
  terms: PolicyTerms,
  toolAt: string,
  patternAt: string,
  host: Host,
): { meant: PolicyTerms; suspicion?: RuleSuspicion } {
  const { tool, commandPrefix: prefix, commandRegex, argsPattern } = terms;
  const instead = (cause: RuleCause, change: Partial<PolicyTerms>, pointer?: string) => {
    const meant = { ...terms, ...change };
    const corrected = Object.keys(change).length > 0 ? [textOfRule(meant)] : [];
    return {
      meant,
      suspicion: { cause, corrected, repair: pointer ? { pointer, values: Object.values(change) } : undefined },
    };
  };
  const [, called = "", argument] = /^(\w+) ?\((.+)\)$/.exec(tool) ?? [];
  if (argument) {
    const [name = called] = misnamed(called, host, false)?.meant ?? [];
    const pattern =
      name === SHELL_TOOL
        ? { commandPrefix: argument.replace(/[ :]\*$/, "") }
        : { argsPattern: argument.replace(/\W/g, (sign) => (sign === "*" ? "" : `\\${sign}`)) };
    return instead("takes-no-pattern", { tool: name, ...pattern });
  }
  const inSettings = !toolAt.startsWith("/rule/");
  const { cause, meant: tools = [] } = misnamed(tool, host, inSettings) ?? {};
  if (cause) {
    // An MCP server may well have a tool called `fetch` or `edit_file`.
    const doubtful =
      inSettings && /^[a-z_]+$/.test(tool) && !/^(?:bash|shell)$/.test(tool) && tools[0] === guessedTool(host, tool);
    const corrected = tools.map((name) => textOfRule({ ...terms, tool: name }));
    const repair = tools.length === 1 && cause !== "tool-wildcard" ? { pointer: toolAt, values: tools } : undefined;
    return { meant: { ...terms, tool: tools[0] ?? "" }, suspicion: { cause, corrected, repair, doubtful } };
  }

  if (prefix && /\s$/.test(prefix)) return instead("stray-spaces", { commandPrefix: prefix.trim() }, patternAt);
  if (prefix && /^(?!rm )[^*]+[ :]\*$/.test(prefix))
    return instead("no-wildcards", { commandPrefix: prefix.slice(0, -2) }, patternAt);
  if (prefix && /\*.|\w\*$|=$/.test(prefix)) {
    const regex = prefix.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replace(/\*|(?<==)$/g, ".*");
    return instead(prefix.includes("*") ? "no-wildcards" : "word-boundary", {
      commandPrefix: undefined,
      commandRegex: regex,
    });
  }
  const regex = commandRegex || argsPattern;
  if (!regex) return { meant: terms };
  if (!compilePolicyRegex(regex))
    return { meant: { ...terms, tool: "" }, suspicion: { cause: "invalid-regex", corrected: [] } };
  // The text that is matched starts with `{` and ends with `}`. A value in it starts and ends with a quote.
  const unanchored = regex
    .replace(/(?<=^\(*|\|)\^(?!\\?\{|\.[*+])/g, commandRegex ? "" : '"')
    .replace(/(?<![\\}*+])\$(?=\)*$|\|)/g, '"');
  return unanchored === regex
    ? { meant: terms }
    : instead("anchor", { [commandRegex ? "commandRegex" : "argsPattern"]: unanchored }, patternAt);
}

function sampleCall(
  { tool, commandPrefix, commandRegex, argsPattern }: PolicyTerms,
  { tools }: Host,
): Call | undefined {
  const [sample] = regexAsWildcards(
    (commandRegex || argsPattern || "*").replace(/^"\w+":"|"/g, "").replace("[^]*", ".*"),
  );
  const subject = commandPrefix
    ? `${commandPrefix} ${FILLER}`
    : sample?.replace(/\*(?=-)/g, `${FILLER} `).replaceAll("*", FILLER);
  const input = subject === undefined ? undefined : tools.find(({ name }) => name === tool)?.input({ subject });
  return input && { event: "BeforeTool", tool, input };
}
