import { basename } from "node:path";
import { parse, type Syntax, walk } from "@canarygate/shell";

/** The first words of a command. Each place has one word, or a choice of words. */
export type PrefixTerms = { pattern: Array<string | string[]> };

/** All that a command line may consist of for Codex to take it apart. */
const PLAIN_NODE = /^(?:Script|Statement|AndOr|Pipeline|Command|Word|Literal|SingleQuoted|DoubleQuoted)$/;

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
