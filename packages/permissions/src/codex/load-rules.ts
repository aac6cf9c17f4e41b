import { join } from "node:path";
import { valueAt } from "@canarygate/files";
import type { LoadFault, Path, RuleCause, RuleRequest, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  type Fields,
  ignoredAt,
  ignoreRules,
  judgeRules,
  lookUp,
  pointerOf,
  type ReadRule,
  type RuleSuspicion,
  type RulesFound,
  recordAt,
  textsOf,
} from "@canarygate/host-kit";
import { quote } from "@canarygate/shell";
import { FILLER } from "../meaning/misspelling.ts";
import type { PrefixTerms } from "./prefixes.ts";
import { plainCommands, startsWith } from "./prefixes.ts";

/** One of Codex's settings folders. */
export interface RuleFolder {
  folder: string;
  scope: Scope;
  /** The folder that the user has yet to trust, for its rules to count. */
  untrusted?: string;
}

const OUTCOMES = { forbidden: "block", prompt: "ask", allow: "allow" } as const;
/** The faults of a file with which Codex still starts. */
const SPARE_THE_HOST = { unreadable: "not-readable", comment: "line-ends" } as const;
const PARAMETERS = ["pattern", "decision", "match", "not_match", "justification"];

/** The exec rules in these folders. One invalid file keeps `codex exec` from starting, and then no rule counts. */
export function loadCodexRules(folders: readonly RuleFolder[], request: RuleRequest): RulesFound {
  const { reader } = request;
  const faults: LoadFault[] = [];
  const read = folders.flatMap(({ folder, scope, untrusted }) => {
    const required = scope === "managed" ? [join(folder, "requirements.toml")] : [];
    const loaded = [...reader.find(join(folder, "rules"), "*.rules"), ...required];
    const strays = reader.find(folder, "{*.rules,rules/*/*.rules,rules/*.{codexpolicy,star,rule}}");
    return [...loaded, ...strays].flatMap((file) => {
      const document = reader.read(file);
      if (!document) return [];
      const own = readRules(document, scope);
      if (strays.includes(file)) faults.push(...ignoreRules(own, "wrong-place", join(folder, "rules", "NAME.rules")));
      else if (untrusted) faults.push(...ignoreRules(own, "untrusted", untrusted));
      else faults.push(...faultsOfFile(document));
      return own;
    });
  });
  if (faults.some(({ args }) => "cause" in args && args.cause === "stops-host")) {
    for (const { rule } of read) rule.loaded = false;
  }
  return judgeRules(read, faults, request);
}

/** Each `prefix_rule(…)` with its arguments by name, and where each stands. */
function callsIn({ value }: SettingsDocument): Array<{ args: Fields; at(name?: string): Path }> {
  const required = valueAt(value, ["rules", "prefix_rules"]);
  if (Array.isArray(required)) {
    // In requirements.toml, each word of a pattern is a table.
    return required.map((rule, index) => {
      const words = [recordAt(rule).pattern].flat().map((word) => recordAt(word).token ?? recordAt(word).any_of);
      const at = (name?: string) => ["rules", "prefix_rules", index, ...(name ? [name] : [])];
      return { args: { ...recordAt(rule), pattern: words }, at };
    });
  }
  const calls = valueAt(value, ["prefix_rule"]);
  return (Array.isArray(calls) ? calls : []).map((call, index) => {
    const named = Object.entries(recordAt(call)).map(([key, inner]) => [PARAMETERS[Number(key)] ?? key, inner]);
    const keyOf = (name: string) => (name in recordAt(call) ? name : PARAMETERS.indexOf(name));
    return { args: Object.fromEntries(named), at: (name) => ["prefix_rule", index, ...(name ? [keyOf(name)] : [])] };
  });
}

function isPattern(value: unknown): value is PrefixTerms["pattern"] {
  const isChoice = (item: unknown) =>
    [item].flat().length > 0 && [item].flat().every((word) => typeof word === "string");
  return Array.isArray(value) && value.length > 0 && value.every(isChoice);
}

function faultsOfFile(document: SettingsDocument): LoadFault[] {
  const [fault] = document.faults;
  if (fault) return [ignoredAt(fault.position, lookUp(SPARE_THE_HOST, fault.kind) ?? "stops-host", fault.cause)];
  return callsIn(document).flatMap(({ args, at }) => {
    const [name, why] = whyInvalid(args) ?? [];
    return why ? [ignoredAt(document.locate(at(name)), "stops-host", why)] : [];
  });
}

function whyInvalid(args: Fields): [name: string, why: string] | undefined {
  const { pattern, decision = "allow" } = args;
  const unknown = Object.keys(args).find((name) => !PARAMETERS.includes(name));
  if (unknown) return [unknown, `prefix_rule has no argument called ${unknown}`];
  if (!isPattern(pattern)) return ["pattern", "a pattern must be a list of one or more words"];
  if (!lookUp(OUTCOMES, decision)) return ["decision", `a decision must be "forbidden", "prompt" or "allow"`];
  for (const name of ["match", "not_match"]) {
    const examples = Array.isArray(args[name]) ? args[name] : [];
    const wordsOf = (example: unknown) =>
      typeof example === "string" ? plainCommands(example)?.[0] : textsOf(example);
    const wrong = examples.find((example) => {
      const words = wordsOf(example);
      return words && startsWith(words, { pattern }) !== (name === "match");
    });
    if (wrong) return [name, `the example ${JSON.stringify(wrong)} under ${name} contradicts the pattern`];
  }
  return undefined;
}

function readRules(document: SettingsDocument, scope: Scope): ReadRule[] {
  return callsIn(document).flatMap(({ args: { pattern, decision = "allow" }, at }): ReadRule[] => {
    // Another word for a refusal is still meant as one.
    const outcome = lookUp(OUTCOMES, decision) ?? "block";
    if (outcome === "allow" || !isPattern(pattern)) return [];
    const pointer = pointerOf(at("pattern"));
    const where = { file: document.file, pointer, position: document.locate(at("pattern")) };
    const rule = {
      host: "codex" as const,
      scope,
      ...where,
      text: textOfRule(pattern),
      outcome,
      loaded: true,
      terms: { pattern },
    };
    const { command, suspicion } = meaningOf(pattern, pointer);
    return [{ rule, canaries: [{ event: "PreToolUse", tool: "Bash", input: { command } }], suspicion }];
  });
}

function textOfRule(pattern: unknown): string {
  return `prefix_rule(pattern=${JSON.stringify(pattern).replace(/(?<=["\]]),(?=["[])/g, ", ")})`;
}

/** The command that a pattern was meant for, and why the pattern may miss it. */
function meaningOf(pattern: PrefixTerms["pattern"], pointer: string): { command: string; suspicion?: RuleSuspicion } {
  const words = pattern.map((choices) => String([choices].flat()[0]));
  const instead = (cause: RuleCause, command: string[], meant?: unknown[], doubtful = false) => ({
    command: command.join(" "),
    suspicion: {
      cause,
      doubtful,
      corrected: meant ? [textOfRule(meant)] : [],
      repair: meant && { pointer, values: [meant] },
    },
  });
  const [first = "", last = ""] = [words[0], words.at(-1)];
  if (/^[\w.-]+ /.test(first) && pattern[0] === first && !first.includes("*")) {
    return instead("several-words", words, [...first.split(/ +/).filter(Boolean), ...pattern.slice(1)]);
  }
  if (words.some((word) => /^(?:\|\|?|&&|;|>>?)$|^~|\$\w/.test(word))) return instead("shell-syntax", words);
  if (words.some((word) => word.includes("*"))) {
    const isTail = last === "*" && words.length > 1 && !words.slice(0, -1).join().includes("*");
    return instead(
      "no-wildcards",
      words.map((word) => word.replaceAll("*", FILLER)),
      isTail ? pattern.slice(0, -1) : undefined,
    );
  }
  if (last.endsWith("=")) return instead("word-boundary", [...words.slice(0, -1), last + FILLER]);
  return { command: words.map(quote).join(" ") };
}
