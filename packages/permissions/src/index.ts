export { filesUsed } from "./claude/command-files.ts";
export { commandTest, readCommandLine } from "./claude/command-line.ts";
export { DOMAIN_MISSPELLINGS, takesDomain } from "./claude/domains.ts";
export { COMMAND_MISSPELLINGS, sampleCommand } from "./claude/meant-commands.ts";
export { pathMisspellings, samplePath } from "./claude/meant-paths.ts";
export { ruleForPath } from "./claude/path-rules.ts";
export { parseRule, patternTakes, type RuleTerms } from "./claude/rule-syntax.ts";
export { type PrefixTerms, plainCommands, startsWith } from "./codex/prefixes.ts";
export {
  compilePolicyRegex,
  type PolicyTerms,
  policyTakesArgs,
  policyTakesTool,
  serialiseArgs,
  shellParts,
} from "./gemini/policies.ts";
export { regexAsWildcards } from "./meaning/alternatives.ts";
export { FILLER, type Misspelling, type RuleCause } from "./meaning/misspelling.ts";
