import { all, type Condition, MAYBE, not, TRUE } from "../trace/branch.ts";
import { override } from "../trace/process.ts";
import { atomsOf, UNKNOWN, type Value } from "../trace/value.ts";
import { chosenAt } from "../trace/variables.ts";
import { bind } from "./bind.ts";
import type { Code } from "./context.ts";
import { defineClass, runImport } from "./declarations.ts";
import { conditionOf, evaluate, iterate } from "./evaluate.ts";
import type { Statement, StatementOf } from "./syntax/tree.ts";

/** Follows statements, and tells whether nothing after them runs. */
export function runBlock(code: Code, statements: readonly Statement[]): boolean {
  const isHoisted = (statement: Statement) => code.dialect === "javascript" && statement.type === "define";
  for (const statement of statements) if (isHoisted(statement)) runStatement(code, statement);
  return statements.some((statement) => !isHoisted(statement) && code.tracer.step() && runStatement(code, statement));
}

function runStatement(code: Code, statement: Statement): boolean {
  const { tracer, runtime, scope, unit } = code;
  switch (statement.type) {
    case "expression": {
      if (statement.value.type === "string") tracer.facts.comments.push(unit.locate(statement));
      else dropResult(code, evaluate(code, statement.value), statement);
      return runtime.endedIn === tracer.branch;
    }
    case "if":
      return runIf(code, statement);
    case "loop":
      tracer.loop(() => {
        const over = evaluate(code, statement.over);
        if (statement.target) bind(code, statement.target, iterate(code, over, unit.locate(statement.over)), true);
        runBlock(code, statement.body);
      });
      return false;
    case "try":
      return runTry(code, statement);
    case "return": {
      const value: Value = statement.value ? evaluate(code, statement.value) : [{ kind: "scalar", value: null }];
      code.returns?.push(chosenAt(value, tracer.now()));
      return true;
    }
    case "throw":
      runThrow(code, statement);
      return true;
    case "jump":
      return true;
    case "define": {
      const value = evaluate(code, statement.value);
      scope.set(statement.name, value, tracer.now());
      // A framework may call what is decorated, or what the started script exports.
      const isDecorated = /^\s*@.*\s*$/m.test(
        unit.text.slice(unit.text.lastIndexOf("\n", statement.start - 2), statement.start),
      );
      if (code.isEntry && (isDecorated || statement.exported))
        for (const atom of atomsOf(value, "function")) runtime.pending.add(atom);
      return false;
    }
    case "class":
      tracer.unmodelled(unit.locate(statement));
      scope.set(statement.name, defineClass(code, statement), tracer.now());
      return false;
    case "import":
      runImport(code, statement);
      return false;
    case "global":
      for (const name of statement.names) code.outerNames.add(name);
      return false;
  }
}

/** A status that `main()` returns at the top level goes nowhere. */
function dropResult(code: Code, value: Value, statement: StatementOf<"expression">): void {
  if (code.returns || statement.value.type !== "call" || statement.value.callee.type !== "name") return;
  const site = code.unit.locate(statement);
  const codes = atomsOf(value, "scalar").filter((atom) => atom.value === 1 || atom.value === 2);
  for (const exit of code.tracer.statuses(codes, site)) exit.loss = { cause: "dropped", site };
}

function runIf(code: Code, { test, yes, no }: StatementOf<"if">): boolean {
  const { tracer } = code;
  const condition = conditionOf(code, test);
  if (condition.kind === "not" && condition.of === TRUE) return runBlock(code, no);
  const yesEnds = tracer.when(condition, () => runBlock(code, yes));
  if (condition === TRUE) return yesEnds;
  const noEnds = tracer.when(not(condition), () => runBlock(code, no));
  const survives: Condition = all(yesEnds ? not(condition) : TRUE, noEnds ? condition : TRUE);
  if (!(yesEnds && noEnds)) tracer.assume(survives);
  return yesEnds && noEnds;
}

function runThrow(code: Code, statement: StatementOf<"throw">): void {
  const { tracer, process, runtime } = code;
  const site = code.unit.locate(statement);
  const before = process.exits.length;
  const thrown = statement.value;
  const message =
    thrown?.type === "call" &&
    thrown.args[0] &&
    !/SystemExit/.test(code.unit.text.slice(thrown.start, thrown.callee.end))
      ? thrown.args[0]
      : thrown;
  const value = message ? evaluate(code, message) : UNKNOWN;
  if (process.exits.length > before) return;
  tracer.failures++;
  tracer.write(runtime.trying > 0 ? [] : process.stderr, value, site);
  if (runtime.trying === 0) process.exits.push(tracer.status(1, { ...site, exact: false }));
}

function runTry(code: Code, { body, handlers, last, ...span }: StatementOf<"try">): boolean {
  const { tracer, process, runtime, dialect } = code;
  const outer = tracer.branch;
  const { failures } = tracer;
  const before = process.exits.length;
  runtime.trying += Math.min(handlers.length, 1);
  const bodyEnds = runBlock(code, body);
  runtime.trying -= Math.min(handlers.length, 1);
  const after = tracer.branch;
  tracer.branch = outer;
  runtime.endedIn = undefined;

  // Python's exit is an exception, so a handler or a `finally` can replace it.
  const raised = dialect === "python" ? process.exits.slice(before).filter((exit) => !exit.immediate) : [];
  const catcher = handlers.find(
    ({ catches }) => catches.length === 0 || catches.some((name) => /^(BaseException|SystemExit)$/.test(name)),
  );
  const ends = handlers.map((handler) => {
    const from = process.exits.length;
    const handlerEnds = tracer.when(MAYBE, () => runBlock(code, handler.body), tracer.failures === failures);
    const passesOn =
      JSON.stringify(handler.body).includes('"type":"throw"') ||
      process.exits.slice(from).some((exit) => exit.code === undefined);
    if (handler === catcher && !passesOn)
      override(process, raised, { cause: "except", site: code.unit.locate(handler) });
    return handlerEnds;
  });
  const from = process.exits.length;
  const lastEnds = runBlock(code, last);
  if (lastEnds && process.exits.slice(from).every((exit) => exit.code === 0))
    override(process, raised, { cause: "finally", site: code.unit.locate(last.at(-1) ?? span) });
  if (ends.every(Boolean) && tracer.branch === outer) tracer.branch = after;
  return lastEnds || (bodyEnds && ends.every(Boolean));
}
