import type { CommandArgument, ParsedScript, SyntaxNode } from "unbash";
import type { Argument, Text } from "../model.ts";
import { isAbsolute } from "../paths.ts";
import { exactly, expandArguments, type Lookup } from "../syntax/expand.ts";
import { walk } from "../syntax/walk.ts";
import { planList } from "./compound.ts";
import { type Context, charge, hitLimit, type Stream, streamText, withHazard } from "./context.ts";
import { Scope } from "./scope.ts";
import type { Step } from "./step.ts";

/** For one command. Prose in an unquoted heredoc can hold any number of backticks, and its write must still be seen. */
const MAX_SUBSTITUTIONS = 1000;

/** Plans the substitutions in these nodes, which run first, and gives a lookup that knows what they print. */
export function planSubstitutions(nodes: readonly SyntaxNode[], context: Context): { steps: Step[]; lookup: Lookup } {
  const steps: Step[] = [];
  const outputs = new Map<ParsedScript, Text | undefined>();
  for (const root of nodes) {
    walk(root, (node) => {
      if (node.type !== "Script") return true;
      if (steps.length >= MAX_SUBSTITUTIONS) {
        hitLimit(context.trace);
        return false;
      }
      const stdout: Stream = [];
      const inner = { ...withHazard(context, "substitution"), scope: new Scope(context.scope), stdout };
      steps.push({ type: "substitution", step: planList(node.commands, inner) });
      const output = streamText(stdout);
      outputs.set(node, output && { ...output, text: withoutFinalNewlines(output.text) });
      return false;
    });
  }
  const charged = (value: Text | undefined) => {
    if (value) charge(context.trace, value.text.length);
    return value;
  };
  return {
    steps,
    lookup: {
      variable: (name) => charged(readVariable(name, context.scope)),
      output: (script) => outputs.get(script),
    },
  };
}

export function expandAll(words: readonly CommandArgument[], lookup: Lookup, { scope, trace }: Context): Argument[] {
  return words.flatMap((word) => {
    if (word.type !== "Word") return { text: word.text, exact: false };
    const expanded = (/^("\$@"|\$@)$/.test(word.text) && scope.positional) || expandArguments(word, lookup);
    if (expanded.length > 1)
      charge(
        trace,
        expanded.reduce((size, { text }) => size + text.length + 64, 0),
      );
    return expanded;
  });
}

function readVariable(name: string, scope: Scope): Text | undefined {
  if (/^[1-9]$/.test(name)) return scope.positional?.[Number(name) - 1];
  if (name !== "PWD" && name !== "OLDPWD") return scope.get(name);
  const folder = name === "PWD" ? scope.place.folder : scope.place.previousFolder;
  return folder !== undefined && isAbsolute(folder) ? exactly(folder) : undefined;
}

/** By hand, since `/\n+$/` takes quadratic time on many blank lines. */
function withoutFinalNewlines(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}
