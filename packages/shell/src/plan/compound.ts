import type { AndOr, CompoundList, For, If, Pipeline, PipelineNode, Select, Statement, While } from "unbash";
import type { Argument } from "../model.ts";
import { type Context, charge, type Stream, streamText, withHazard } from "./context.ts";
import { planArithmetic, planTestExpression } from "./operands.ts";
import { withRedirects } from "./redirects.ts";
import { Scope } from "./scope.ts";
import { planSimpleCommand } from "./simple-command.ts";
import { ANY_STATUS, type Step, SUCCEED, sequence, UNKNOWN } from "./step.ts";
import { expandAll, planSubstitutions } from "./words.ts";

const MAX_UNROLLED_ROUNDS = 32;
const ANY_VALUE: Argument = { text: "", exact: false };

export function planList(statements: readonly Statement[], context: Context): Step {
  const steps = statements.map(({ command, background }) =>
    background ? planBackground(command, context) : planNode(command, context),
  );
  return steps.length > 0 ? { type: "sequence", steps } : SUCCEED;
}

export function planNode(node: PipelineNode | AndOr | CompoundList, context: Context): Step {
  charge(context.trace);
  switch (node.type) {
    case "Command":
      return planSimpleCommand(node, context);
    case "CompoundList":
      return planList(node.commands, context);
    case "BraceGroup":
      return planNode(node.body, context);
    case "Subshell":
      return { type: "unit", step: { type: "subshell", step: planNode(node.body, forked(context)) } };
    case "Pipeline":
      return planPipeline(node, context);
    case "AndOr":
      return planAndOr(node, context);
    case "If":
      return planIf(node, context);
    case "For":
    case "Select":
      return planFor(node, context);
    case "While":
      return planWhile(node, context);
    case "ArithmeticFor":
      return loop([SUCCEED, { type: "forget" }, { type: "repeat", step: round(planBranch(node.body, context)) }]);
    case "Case": {
      const branches = node.items.map(({ body }) => planBranch(body, context));
      context.trace.statusHidden ||= node.items.some(({ terminator }) => terminator?.endsWith("&"));
      return sequence(...planSubstitutions([node.word], context).steps, {
        type: "choice",
        steps: [SUCCEED, ...branches],
      });
    }
    case "TestCommand":
    case "ArithmeticCommand": {
      const test =
        node.type === "TestCommand"
          ? planTestExpression(node.expression, context.trace)
          : planArithmetic(node.expression, context.trace);
      return { type: "unit", step: sequence(...planSubstitutions([node], context).steps, test) };
    }
    case "Redirected": {
      const { steps, lookup } = planSubstitutions(node.redirects, context);
      return sequence(
        ...steps,
        withRedirects(node.redirects, lookup, context, (inner) => planNode(node.command, inner)),
      );
    }
    case "Function":
      context.scope.define(node);
      return { type: "unit", step: SUCCEED };
    case "Coproc":
      return planBackground(node.body, context);
  }
}

function forked(context: Context): Context {
  return { ...context, scope: new Scope(context.scope) };
}

function planBackground(node: PipelineNode | AndOr | CompoundList, context: Context): Step {
  return { type: "background", step: planNode(node, forked(withHazard(context, "background"))) };
}

/** Plans something that may not run. */
function planBranch(node: PipelineNode | CompoundList, context: Context): Step {
  const branch = forked(context);
  const step = planNode(node, branch);
  context.scope.absorb(branch.scope);
  context.stdout.push(undefined);
  return step;
}

function planPipeline({ commands: stages, prefixes }: Pipeline, outer: Context): Step {
  const negated = prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
  const context = negated ? withHazard(outer, "negated") : outer;
  const [first] = stages;
  const step = stages.length > 1 ? planStages(stages, context) : first ? planNode(first, context) : SUCCEED;
  return negated ? { type: "not", step } : step;
}

function planStages(stages: Pipeline["commands"], context: Context): Step {
  const { commands } = context.trace;
  let { stdin } = context;
  let writers: typeof commands = [];
  const steps = stages.map((stage, position) => {
    const isLast = position === stages.length - 1;
    const stdout: Stream = isLast ? context.stdout : [];
    const start = commands.length;
    const inner = isLast || context.scope.pipefail ? context : withHazard(context, "pipe");
    const step = planNode(stage, { ...forked(inner), stdin, stdout });
    const readers = commands.slice(start).map((_, offset) => start + offset);
    for (const writer of writers) if (writer.pipedInto.length === 0) writer.pipedInto = readers;
    writers = commands.slice(start);
    if (!isLast) stdin = streamText(stdout);
    return step;
  });
  return { type: "pipeline", steps };
}

/** Follows the path on which every `&&` succeeds, as the writer of `cd x && make` intends. */
function planAndOr({ commands, operators }: AndOr, context: Context): Step {
  const lastOr = operators.lastIndexOf("||");
  const steps = commands.map((command, position) => {
    const inner = position <= lastOr ? withHazard(context, "or") : context;
    return operators[position - 1] === "||" ? planBranch(command, inner) : planNode(command, inner);
  });
  return { type: "andOr", steps, operators };
}

function planIf(node: If, context: Context): Step {
  const branches = [node, ...node.elif].map((branch) => ({
    condition: planNode(branch.clause, withHazard(context, "condition")),
    onSuccess: planBranch(branch.then, context),
  }));
  const otherwise = node.else ? planBranch(node.else, context) : SUCCEED;
  return branches.reduceRight<Step>((onFailure, branch) => ({ type: "if", ...branch, onFailure }), otherwise);
}

function loop(steps: Step[]): Step {
  return { type: "catch", jump: "break", step: sequence(...steps) };
}

function round(step: Step): Step {
  return { type: "catch", jump: "continue", step };
}

/** Unrolls the loop, so that each round has its own folder and files. */
function planFor(node: For | Select, context: Context): Step {
  const { steps, lookup } = planSubstitutions(node.wordlist ?? [], context);
  const listed = node.type === "For" && node.wordlist ? expandAll(node.wordlist, lookup, context) : [ANY_VALUE];
  const values = listed.length > MAX_UNROLLED_ROUNDS ? [ANY_VALUE] : listed;
  const name = node.name.value;
  const rounds = values.map((value): Step => {
    const isSingle = value.exact && !value.glob;
    context.scope.set(name, value === ANY_VALUE ? undefined : { text: value.text, exact: isSingle });
    const body = isSingle ? planNode(node.body, context) : planBranch(node.body, context);
    const once = round(sequence({ type: "assign", name, operand: UNKNOWN }, body));
    // A glob that matches nothing stands for itself, so its round runs at least once.
    return isSingle ? once : sequence(value.exact ? once : ANY_STATUS, { type: "repeat", step: once });
  });
  return loop([...steps, ...(rounds.length > 0 ? rounds : [SUCCEED])]);
}

function planWhile({ kind, clause, body }: While, context: Context): Step {
  const test = planNode(clause, withHazard(context, "condition"));
  const condition: Step = kind === "until" ? { type: "not", step: test } : test;
  const leave: Step = { type: "jump", jump: "break", operand: UNKNOWN };
  const once: Step = { type: "if", condition, onSuccess: round(planBranch(body, context)), onFailure: leave };
  return loop([once, { type: "repeat", step: once }]);
}
