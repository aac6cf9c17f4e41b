import { basename } from "node:path";
import { parse, type Syntax, walk } from "@canarygate/shell";
import type { Call } from "../model/call.ts";
import type { PermissionDecision, PermissionRule } from "../model/permission.ts";
import { textOf } from "../values.ts";

/** The first words of a command. Each place has one word, or a choice of words. */
export type PrefixTerms = { pattern: Array<string | string[]> };

/** All that a command line may consist of for Codex to take it apart. */
const PLAIN_NODE = /^(?:Script|Statement|AndOr|Pipeline|Command|Word|Literal|SingleQuoted|DoubleQuoted)$/;

/** The strictest rule that any of the line's commands starts with decides. */
export function permission(
  rules: readonly PermissionRule[],
  { event, tool, input }: Call,
): PermissionDecision | undefined {
  const own = rules.filter(({ host, loaded }) => host === "codex" && loaded);
  const source = textOf(input?.command);
  if (event !== "PreToolUse" || tool !== "Bash" || source === undefined || own.length === 0) return undefined;
  const commands = plainCommands(source) ?? [["/bin/bash", "-lc", source]];
  for (const outcome of ["block", "ask"] as const) {
    const rule = own.find(
      (one) => one.outcome === outcome && commands.some((words) => startsWith(words, one.terms as PrefixTerms)),
    );
    if (rule) return { outcome, rule };
  }
  return undefined;
}

export function startsWith(words: readonly string[], { pattern }: PrefixTerms): boolean {
  return pattern.every((choices, index) => {
    const word = words[index];
    return (
      word !== undefined &&
      [choices].flat().some((choice) => choice === word || (index === 0 && choice === basename(word)))
    );
  });
}

/** Undefined if the line has a redirection, a variable, a wildcard or a comment. Rules then see only the shell that runs it. */
export function plainCommands(source: string): string[][] | undefined {
  const { script, errors } = parse(source);
  const commands: string[][] = [];
  let isPlain = errors.length === 0;
  let outsideWords = source;
  walk(script, (node) => {
    isPlain &&= PLAIN_NODE.test(node.type) && !(node.type === "Statement" && node.background);
    if (node.type === "Word") {
      isPlain &&= !/[\\~]/.test(node.text.replace(/'[^']*'|"[^"\\]*"/g, ""));
      outsideWords = outsideWords.slice(0, node.pos) + " ".repeat(node.end - node.pos) + outsideWords.slice(node.end);
    }
    if (node.type === "Command" && node.name)
      commands.push([node.name, ...node.args].map((word) => (word as Syntax.Word).value));
  });
  return isPlain && !outsideWords.includes("#") ? commands : undefined;
}
