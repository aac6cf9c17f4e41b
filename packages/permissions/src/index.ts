export { filesUsed } from "./claude/command-files.ts";
export { commandTest, readCommandLine } from "./claude/command-line.ts";
export { takesDomain } from "./claude/domains.ts";
export { loadClaudeRules, type Overlooked } from "./claude/load-rules.ts";
export { ruleForPath } from "./claude/path-rules.ts";
export { MAIN_FIELDS, patternTakes, type RuleTerms } from "./claude/rule-syntax.ts";
export { loadCodexRules, type RuleFolder } from "./codex/load-rules.ts";
export { type PrefixTerms, plainCommands, startsWith } from "./codex/prefixes.ts";
export { loadGeminiRules } from "./gemini/load-rules.ts";
export {
  type PolicyTerms,
  policyTakesArgs,
  policyTakesTool,
  SHELL_TOOL,
  serialiseArgs,
  shellParts,
} from "./gemini/policies.ts";
