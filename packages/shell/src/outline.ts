import type { Command } from "unbash";
import { unwrap } from "./commands/wrappers.ts";
import type { Text } from "./model.ts";
import { expandWord } from "./syntax/expand.ts";
import { parse } from "./syntax/parse.ts";
import { walk } from "./syntax/walk.ts";

/** A command as it was written. Words have lost their quotes, but nothing in them is expanded. */
export interface SimpleCommand {
  /** The `VAR=x` prefixes. */
  assignments: string[];
  /** Each wrapper with its own arguments, outermost first: `[["timeout", "5"], ["nice"]]`. */
  wrappers: string[][];
  /** What is left: the program as written and its arguments, without redirects. */
  words: string[];
  /** The whole command's source. */
  text: string;
}

export interface Outline {
  /** From every part of a list, pipeline, group, loop or substitution, but not from inside `sh -c '…'`. */
  commands: SimpleCommand[];
  /** `$(…)`, backticks or `<(…)`. */
  hasSubstitution: boolean;
  hasLoop: boolean;
  /** `if`, `case` or a function definition. */
  hasBranch: boolean;
  /** `$NAME`, `${…}` or `$((…))`. */
  hasExpansion: boolean;
  /** False after a syntax error or past a limit. */
  complete: boolean;
}

/** The simple commands in a command line, read as text: what a permission rule is matched against. */
export function outline(source: string): Outline {
  const { script, errors } = parse(source);
  const commands: SimpleCommand[] = [];
  const types = new Set<string>();
  walk(script, (node, ancestors) => {
    types.add(node.type);
    if (node.type !== "Command") return;
    const owner = ancestors.findLast((each) => each.type === "Script" && each.source !== undefined);
    commands.push(describe(node, (owner?.type === "Script" && owner.source) || source));
  });
  const has = (...wanted: string[]) => wanted.some((type) => types.has(type));
  return {
    commands,
    hasSubstitution: has("CommandExpansion", "ProcessSubstitution", "ArithmeticCommandExpansion"),
    hasLoop: has("For", "ArithmeticFor", "While", "Select"),
    hasBranch: has("If", "Case", "Function"),
    hasExpansion: has("SimpleExpansion", "ParameterExpansion", "ArithmeticExpansion"),
    complete: errors.length === 0,
  };
}

function describe(command: Command, source: string): SimpleCommand {
  const written = (command.name ? [command.name, ...command.args] : []).map((word) =>
    word.type === "Word" ? expandWord(word, { variable: () => undefined }) : { text: word.text, exact: false },
  );
  const { wrappers, words } = unwrap(written);
  const texts = (list: Text[]) => list.map(({ text }) => text);
  return {
    assignments: command.prefix.flatMap((each) => (each.type === "Assignment" ? [each.text] : [])),
    wrappers: wrappers.map((wrapper) => texts(wrapper.words)),
    words: texts(words),
    text: source.slice(command.pos, command.end),
  };
}
