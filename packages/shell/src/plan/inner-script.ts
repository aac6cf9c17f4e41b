import type { Invocation, Text } from "../model.ts";
import { joinTexts } from "../syntax/expand.ts";
import { parse } from "../syntax/parse.ts";
import { readShellFlags } from "./builtins.ts";
import { planList, planNode } from "./compound.ts";
import { type Context, charge, hitLimit } from "./context.ts";
import { Scope } from "./scope.ts";
import { FORGET, type Step } from "./step.ts";

const MAX_DEPTH = 16;

/** Inlines the code that a function call, `eval` or an inner shell runs. Undefined for any other command. */
export function planInnerScript(invocation: Invocation, mayBeFunction: boolean, outer: Context): Step | undefined {
  const { program, path, args, wrappers } = invocation;
  const definition = mayBeFunction ? outer.scope.findFunction(path) : undefined;
  if (!definition && !/^(eval|(ba|da|a|k|z)?sh)$/.test(program)) return undefined;
  if (outer.depth >= MAX_DEPTH) {
    hitLimit(outer.trace);
    return FORGET;
  }
  const context = { ...outer, depth: outer.depth + 1, wrappers: definition ? wrappers : [...wrappers, program] };
  if (program === "eval") return { type: "unit", step: planSource(joinTexts(args, " "), context) };
  if (!definition) return planShell(invocation, context);

  const { scope } = context;
  const { positional } = scope;
  scope.positional = args;
  const step = planNode(definition.body, context);
  scope.positional = positional;
  return { type: "unit", step: { type: "catch", jump: "return", step } };
}

function planShell({ args, folder, environment }: Invocation, context: Context): Step | undefined {
  const { flags, letters, operands } = readShellFlags(args);
  const isInline = letters.includes("c");
  const readsStdin = !isInline && (operands.length === 0 || letters.includes("s"));
  const source = readsStdin ? context.stdin : isInline ? operands[0] : undefined;
  if (!source || letters.includes("n")) return undefined;

  const scope = new Scope(context.scope);
  scope.moveTo(folder, []);
  scope.pipefail = flags.pipefail ?? false;
  scope.positional = operands.slice(isInline ? 2 : 0);
  for (const [name, text] of Object.entries(environment)) scope.set(name, { text, exact: !/[$`]/.test(text) });
  const step = planSource(source, { ...context, scope, stdin: isInline ? context.stdin : undefined });
  return { type: "unit", step: { type: "shell", flags, step } };
}

export function planSource({ text }: Text, context: Context): Step {
  charge(context.trace, text.length);
  const { script, errors, limit } = parse(text);
  if (limit) hitLimit(context.trace);
  if (errors.length > 0) context.trace.complete = false;
  return planList(script.commands, context);
}
