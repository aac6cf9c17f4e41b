import type { Expression, Span, Statement, StatementOf } from "@canarygate/syntax";
import { MAYBE, TRUE } from "../facts/branch.ts";
import { override } from "../facts/process.ts";
import { atomsOf, UNKNOWN, type Value } from "../facts/value.ts";
import { chosenAt, Variables } from "../facts/variables.ts";
import { bind } from "./bind.ts";
import type { Code } from "./context.ts";
import { conditionOf, evaluate, iterate } from "./evaluate.ts";
import { runImport } from "./imports.ts";

/** Follows statements, and tells whether nothing after them runs. */
export function runStatements(code: Code, statements: readonly Statement[]): boolean {
  return statements.some((statement) => code.reader.step(code.unit, statement.start) && runStatement(code, statement));
}

/** In JavaScript, a block has a scope of its own. */
const inBlock = (code: Code): Code =>
  code.dialect === "python" ? code : { ...code, scope: new Variables(code.scope) };
const runBlock = (code: Code, statements: readonly Statement[]) => runStatements(inBlock(code), statements);

function runStatement(code: Code, statement: Statement): boolean {
  const { reader, runtime, unit } = code;
  switch (statement.type) {
    case "expression": {
      if (statement.value.type === "string") reader.facts.comments.push(unit.locate(statement));
      else dropResult(code, evaluate(code, statement.value), statement);
      // A bundle may be one function, which its runtime calls.
      if (statement.value.type === "function") reader.unmodelled(unit.locate(statement));
      return runtime.endedIn === reader.branch;
    }
    case "if":
      return runIf(code, statement);
    case "loop":
      reader.when(MAYBE, () => {
        const inner = inBlock(code);
        const over = evaluate(code, statement.over);
        if (statement.target) bind(inner, statement.target, iterate(code, over, unit.locate(statement.over)), "block");
        runStatements(inner, statement.body);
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

function runIf(code: Code, { arms }: StatementOf<"if">): boolean {
  const [first, second] = arms;
  if (first && !first.test) return runBlock(code, first.body);
  const written = first?.test && code.unit.text.slice(first.test.start, first.test.end);
  if (/^(__name__ *== *.__main__.|require\.main *===? *module)$/.test(written ?? "") && !second?.test)
    return runBlock(code, (code.isEntry ? first : second)?.body ?? []);
  return code.reader.choose(
    arms.map(({ test, body }) => ({
      test: () => (test ? conditionOf(code, test) : TRUE),
      site: test && code.unit.locate(test),
      ends: () => runBlock(code, body),
    })),
  );
}

function runThrow(code: Code, statement: Span & { value?: Expression }): void {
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
  if (runtime.trying === 0) process.exits.push(reader.status(1, { ...site, exact: false }, { thrown: true }));
  else reader.facts.throws.push({ site, ...reader.now() });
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
  const catcher = handlers.find(({ catchesExit }) => catchesExit);
  const ends = handlers.map((handler) => {
    const [from, thrown] = [process.exits.length, reader.failures];
    const handlerEnds = reader.when(MAYBE, () => runBlock(code, handler.body), reader.failures === failures);
    const passesOn = reader.failures > thrown || process.exits.slice(from).some((exit) => exit.code === undefined);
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
