import type { Command } from "unbash";
import { readFind } from "../commands/find.ts";
import { programName, unwrap } from "../commands/wrappers.ts";
import { xargsArguments } from "../commands/xargs.ts";
import type { Argument, Invocation } from "../model.ts";
import { changeFolder } from "../paths.ts";
import { expandWord } from "../syntax/expand.ts";
import { predictOutput } from "../writes/output.ts";
import { findWrites } from "../writes/programs.ts";
import { assign, runBuiltin } from "./builtins.ts";
import { type Context, charge } from "./context.ts";
import { planInnerScript } from "./inner-script.ts";
import { withRedirects } from "./redirects.ts";
import { ANY_STATUS, LAST_STATUS, type Step, SUCCEED, sequence } from "./step.ts";
import { expandAll, planSubstitutions } from "./words.ts";

/** These hardly ever fail, so a failure of the whole command is not put down to them. `head` is not one: it kills its writer. */
const RELIABLE = /^(\.|source|cd|pushd|popd|pwd|echo|printf|date|sleep|mkdir|touch|cat|tee|tail|sort|uniq|wc|cut|tr)$/;
const KEEPS_BUILTINS = /^(builtin|command)$/;

/** Gives the step for a builtin, which only the caller has the unexpanded words for. */
type BuiltinRunner = (invocation: Invocation, context: Context) => Step | undefined;

export function planSimpleCommand(node: Command, outer: Context): Step {
  charge(outer.trace, node.end - node.pos);
  const { steps, lookup } = planSubstitutions([node], outer);
  const written = node.name ? [node.name, ...node.args] : [];
  const words = expandAll(written, lookup, outer);
  const assignments = node.prefix.filter((each) => each.type === "Assignment");

  const step = withRedirects(node.redirects, lookup, outer, (context) => {
    if (words.length === 0) {
      // With no program, the status is that of the last substitution.
      const assigned = assignments.map((assignment) => assign(assignment, lookup, context));
      return planCall(words, {}, context, () => sequence(...assigned, ...(steps.length > 0 ? [] : [SUCCEED])));
    }
    const environment = Object.fromEntries(
      assignments.map(({ name, value }) => [name, value.type === "Word" ? expandWord(value, lookup).text : ""]),
    );
    return planCall(words, environment, context, ({ program, args }, inner) => {
      const start = written.findIndex((word) => word.type === "Word" && word.value === program);
      return start < 0 ? undefined : runBuiltin({ program, args, written: written.slice(start + 1), lookup }, inner);
    });
  });
  return sequence(...steps, step);
}

function planCall(
  words: Argument[],
  prefixes: Invocation["environment"],
  outer: Context,
  builtin?: BuiltinRunner,
): Step {
  const { wrappers, words: unwrapped, environment, folders } = unwrap(words);
  const names = wrappers.map(({ program }) => program);
  const xargs = wrappers.find(({ program }) => program === "xargs");
  const fed = xargs && xargsArguments(xargs.words, unwrapped, outer.stdin);
  const [first, ...args] = fed?.words ?? unwrapped;
  const folder = folders.reduce(changeFolder, outer.scope.place.folder);
  const invocation: Invocation = {
    program: programName(first?.text ?? ""),
    path: first?.text ?? "",
    args,
    wrappers: [...outer.wrappers, ...names],
    environment: { ...prefixes, ...Object.fromEntries(environment) },
    ...(folder !== undefined && { folder }),
  };
  const context = xargs ? { ...outer, stdin: undefined } : outer;
  const inThisShell = !invocation.path.includes("/") && names.every((name) => KEEPS_BUILTINS.test(name));

  let step =
    planInnerScript(invocation, names.length === 0, context) ??
    planProgram(invocation, context, inThisShell ? builtin?.(invocation, context) : undefined);
  if (fed?.mayNotRun) step = { type: "choice", steps: [{ type: "unit", step: SUCCEED }, step] };
  return names[0] === "exec" ? sequence(step, { type: "jump", jump: "exit", operand: LAST_STATUS }) : step;
}

function planProgram(invocation: Invocation, context: Context, body: Step | undefined): Step {
  const { trace, stdin } = context;
  const index =
    trace.commands.push({ ...invocation, ...context.redirected, pipedInto: [], hazards: context.hazards }) - 1;
  const output = predictOutput(invocation, stdin, trace.options);
  charge(trace, (stdin?.text.length ?? 0) + (output?.text.length ?? 0));
  context.stdout.push(output);
  for (const write of findWrites(invocation, stdin)) trace.writes.push({ ...write, command: index });

  const step: Step = { type: "command", index, reliable: RELIABLE.test(invocation.program), body };
  if (invocation.program !== "find" || invocation.wrappers.includes("find")) return step;
  const inner = { ...context, wrappers: [...invocation.wrappers, "find"] };
  const actions = readFind(invocation.args).commands.map(
    (words): Step => ({ type: "repeat", step: { type: "substitution", step: planCall(words, {}, inner) } }),
  );
  return sequence(ANY_STATUS, ...actions, step);
}
