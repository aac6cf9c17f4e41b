import { dirname } from "node:path";
import { type Statement, spanOf } from "@canarygate/syntax";
import { MAYBE } from "../facts/branch.ts";
import type { Loss, Script } from "../facts/facts.ts";
import { serialise } from "../facts/json.ts";
import { override, type Process } from "../facts/process.ts";
import type { Reader } from "../facts/reader.ts";
import { narrow, type Site, type Unit } from "../facts/site.ts";
import { atomsOf, type RecordAtom, UNKNOWN, union } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import type { Code, FunctionAtom, Runtime } from "./context.ts";
import { callBack } from "./functions.ts";
import { runStatements } from "./statements.ts";

/** Follows a Python or JavaScript program, and adds the statuses that it can end with to its process. */
export function runCode(reader: Reader, process: Process, { unit, language, how }: Script): void {
  const { facts } = reader;
  const searchPath = [unit.file && dirname(unit.file), process.folder.path].filter((path) => path !== undefined);
  const runtime: Runtime = {
    modules: new Map(),
    searchPath,
    methods: new Map(),
    pending: new Set(),
    called: new Set(),
    deferred: [],
    trying: 0,
    dynamic: false,
  };
  const before = facts.feeds.length + facts.outputs.length;
  const code = runModule(
    { reader, process, runtime, dialect: language === "python" ? "python" : "javascript" },
    unit,
    true,
  );

  // Callbacks come last. In JavaScript, an exit at the top level comes before any of them.
  const ending = language === "javascript" ? exitAfterListening(code) : undefined;
  inVain(code, ending && { cause: "preempted", site: ending }, () => {
    for (const atom of runtime.pending)
      if (!runtime.called.has(atom)) reader.when(MAYBE, () => atom.call([], new Map()));
  });
  if (how === "dispatched") dispatch(code);
  else if (before === facts.feeds.length + facts.outputs.length) runUncalled(code);
}

/** Follows code for what it shows. Given a loss, nothing that it does gets to the host. */
function inVain({ reader: { facts }, process }: Code, loss: Loss | undefined, follow: () => void): void {
  const [exits, outputs] = [process.exits.length, facts.outputs.length];
  follow();
  if (!loss) return;
  override(process, process.exits.slice(exits), loss);
  for (const output of facts.outputs.slice(outputs)) output.stream = "captured";
}

function uncalledExports({ exports, runtime }: Code): FunctionAtom[] {
  return atomsOf(union([...exports.fields.values()].map(({ value }) => value)), "function").filter(
    (atom) => !runtime.called.has(atom),
  );
}

function runUncalled(code: Code): void {
  const { reader, process, scope, unit, runtime } = code;
  const whole = unit.locate({ start: 0, end: unit.text.length });
  const [main] = atomsOf(scope.get("main", reader.branch), "function");
  const site = narrow(whole, /(?<=(def|function|const) )main\b/);
  if (runtime.called.size === 0 && uncalledExports(code).length > 0)
    reader.facts.uncalled = site ?? narrow(whole, /\b(exports?|def|function)\b/);
  if (!main || !site || runtime.called.has(main)) return;
  inVain(code, { cause: "uncalled", site }, () => {
    process.exits.push(...reader.statuses(atomsOf(callBack(code, [main], []), "scalar"), site));
  });
}

/** Calls a module's exports with the event, as a launcher would, and takes what they return for the hook's answer. */
function dispatch(code: Code): void {
  const { reader, process, unit } = code;
  const { facts, branch: outer } = reader;
  const site = unit.locate({ start: 0, end: 0 });
  for (const atom of uncalledExports(code)) {
    const [exits, outputs] = [facts.exits.length, facts.outputs.length];
    reader.assume(MAYBE);
    const called = reader.branch;
    const returned = atom.call([[{ ...reader.feed("stdin", "event", site), form: "value" }]], new Map());
    process.exits.push(
      ...reader.statuses(
        atomsOf(returned, "scalar").filter(({ value }) => value === 2),
        site,
      ),
    );
    for (const record of atomsOf(returned, "record")) {
      reader.branch = record.moment?.branch ?? called;
      const status = (record.fields.get("exitCode") ?? record.fields.get("exit_code"))?.value;
      reader.write(process.stdout, serialise([record]), record.site ?? site);
      if (status) process.exits.push(...reader.statuses(status, atomsOf(status, "scalar")[0]?.site ?? site));
    }
    // A function that refuses whatever it is given is a helper, and no gate.
    facts.exits.push(...facts.exits.splice(exits).filter(({ branch }) => branch !== called));
    facts.outputs.push(...facts.outputs.splice(outputs).filter(({ branch }) => branch !== called));
    reader.branch = outer;
  }
}

export function runModule(
  base: Pick<Code, "reader" | "process" | "runtime" | "dialect">,
  unit: Unit,
  isEntry: boolean,
): Code {
  const { reader, process, runtime, dialect } = base;
  const exports: RecordAtom = { kind: "record", fields: new Map(), open: true };
  const scope = new Variables();
  const code: Code = {
    reader,
    process,
    runtime,
    dialect,
    unit,
    isEntry,
    exports,
    scope,
    functionScope: scope,
    outerNames: new Set(),
  };
  if (unit.file && !isEntry) runtime.modules.set(unit.file, exports);
  const { body, comments } = reader.around.files.program(unit, dialect);
  for (const comment of comments) reader.facts.comments.push(unit.locate(spanOf(comment)));
  if (!body) reader.facts.complete = false;
  runStatements(code, body ?? []);
  // A CommonJS module shows only what it exports.
  const names = exports.fields.size > 0 ? [] : scope.names();
  for (const name of names) exports.fields.set(name, { value: scope.get(name, reader.branch) ?? UNKNOWN });
  return code;
}

function exitAfterListening({ reader, unit }: Code): Site | undefined {
  const { body = [] } = reader.around.files.program(unit, "javascript");
  const last = body.at(-1);
  const startsWith = (pattern: RegExp, { start, end }: Statement) => pattern.test(unit.text.slice(start, end));
  const listens = body.some((statement) => startsWith(/^(process\.stdin|rl)\.on\(/, statement));
  const waits = /^\S.*\bawait\b/m.test(unit.text);
  return last && listens && !waits && startsWith(/^process\.exit\(0?\)/, last) ? unit.locate(last) : undefined;
}
