import { all, type Condition, MAYBE, not, TRUE } from "../facts/branch.ts";
import { override } from "../facts/process.ts";
import { atomsOf, UNKNOWN, type Value } from "../facts/value.ts";
import { chosenAt } from "../facts/variables.ts";
import type { Statement, StatementOf } from "../syntax/tree.ts";
import { bind } from "./bind.ts";
import type { Code } from "./context.ts";
import { defineClass, runImport } from "./declarations.ts";
import { conditionOf, evaluate, iterate } from "./evaluate.ts";

/** Follows statements, and tells whether nothing after them runs. */
export function runBlock(code: Code, statements: readonly Statement[]): boolean {
  const isHoisted = (statement: Statement) => code.dialect === "javascript" && statement.type === "define";
  for (const statement of statements) if (isHoisted(statement)) runStatement(code, statement);
  return statements.some((statement) => !isHoisted(statement) && code.reader.step() && runStatement(code, statement));
}

function runStatement(code: Code, statement: Statement): boolean {
  const { reader, runtime, scope, unit } = code;
  switch (statement.type) {
    case "expression": {
      if (statement.value.type === "string") reader.facts.comments.push(unit.locate(statement));
      else dropResult(code, evaluate(code, statement.value), statement);
      return runtime.endedIn === reader.branch;
    }
    case "if":
      return runIf(code, statement);
    case "loop":
      reader.loop(() => {
        const over = evaluate(code, statement.over);
        if (statement.target) bind(code, statement.target, iterate(code, over, unit.locate(statement.over)), true);
        runBlock(code, statement.body);
      });
      return false;
    case "try":
      return runTry(code, statement);
    case "return": {
      const value: Value = statement.value ? evaluate(code, statement.value) : [{ kind: "scalar", value: null }];
      code.returns?.push(chosenAt(value, reader.now()));
      return true;
    }
    case "throw":
      runThrow(code, statement);
      return true;
    case "jump":
      return true;
    case "define": {
      const value = evaluate(code, statement.value);
      scope.set(statement.name, value, reader.now());
      // A framework may call what is decorated, or what the started script exports.
      const isDecorated = /^\s*@.*\s*$/m.test(
        unit.text.slice(unit.text.lastIndexOf("\n", statement.start - 2), statement.start),
      );
      if (code.isEntry && (isDecorated || statement.exported))
        for (const atom of atomsOf(value, "function")) runtime.pending.add(atom);
      return false;
    }
    case "class":
      reader.unmodelled(unit.locate(statement));
      scope.set(statement.name, defineClass(code, statement), reader.now());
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
  for (const exit of code.reader.statuses(codes, site)) exit.loss = { cause: "dropped", site };
}

function runIf(code: Code, { test, yes, no }: StatementOf<"if">): boolean {
  const { reader } = code;
  const condition = conditionOf(code, test);
  if (condition.kind === "not" && condition.of === TRUE) return runBlock(code, no);
  const yesEnds = reader.when(condition, () => runBlock(code, yes));
  if (condition === TRUE) return yesEnds;
  const noEnds = reader.when(not(condition), () => runBlock(code, no));
  const survives: Condition = all(yesEnds ? not(condition) : TRUE, noEnds ? condition : TRUE);
  if (!(yesEnds && noEnds)) reader.assume(survives);
  return yesEnds && noEnds;
}

function runThrow(code: Code, statement: StatementOf<"throw">): void {
  const { reader, process, runtime } = code;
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
  reader.failures++;
  reader.write(runtime.trying > 0 ? [] : process.stderr, value, site);
  if (runtime.trying === 0) process.exits.push(reader.status(1, { ...site, exact: false }));
}

function runTry(code: Code, { body, handlers, last, ...span }: StatementOf<"try">): boolean {
  const { reader, process, runtime, dialect } = code;
  const outer = reader.branch;
  const { failures } = reader;
  const before = process.exits.length;
  runtime.trying += Math.min(handlers.length, 1);
  const bodyEnds = runBlock(code, body);
  runtime.trying -= Math.min(handlers.length, 1);
  const after = reader.branch;
  reader.branch = outer;
  runtime.endedIn = undefined;

  // Python's exit is an exception, so a handler or a `finally` can replace it.
  const raised = dialect === "python" ? process.exits.slice(before).filter((exit) => !exit.immediate) : [];
  const catcher = handlers.find(
    ({ catches }) => catches.length === 0 || catches.some((name) => /^(BaseException|SystemExit)$/.test(name)),
  );
  const ends = handlers.map((handler) => {
    const from = process.exits.length;
    const handlerEnds = reader.when(MAYBE, () => runBlock(code, handler.body), reader.failures === failures);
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
  if (ends.every(Boolean) && reader.branch === outer) reader.branch = after;
  return lastEnds || (bodyEnds && ends.every(Boolean));
}
