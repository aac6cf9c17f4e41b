import { MAYBE } from "../facts/branch.ts";
import type { Exit, Script } from "../facts/facts.ts";
import { override, type Process } from "../facts/process.ts";
import type { Reader } from "../facts/reader.ts";
import { type Result, SUCCESS } from "../facts/result.ts";
import { textValue } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import { setOptions } from "./builtins.ts";
import { callFunction } from "./command.ts";
import { type Shell, type ShellState, siteOf } from "./context.ts";
import { run } from "./flow.ts";

/** Follows a shell program from its start, and adds the statuses that it can end with to its process. */
export function runShell(reader: Reader, process: Process, script: Script, flags: readonly string[]): void {
  const { unit, interpreter, how } = script;
  const state: ShellState = {
    functions: new Map(),
    stranded: new Map(),
    interpreter,
    errexit: false,
    pipefail: false,
    hidden: false,
    last: SUCCESS,
  };
  setOptions(state, flags);
  const name = textValue(how === "direct" || how === "interpreted" ? (unit.file ?? interpreter) : interpreter);
  const shell: Shell = {
    reader,
    unit,
    process,
    state,
    name,
    scopes: [new Variables(process.variables)],
    tested: false,
  };
  const before = reader.facts.feeds.length + reader.facts.commands.length;
  process.exits.push(...runUnit(shell).status);

  const { trap, functions } = state;
  const trapped = process.exits.filter(({ order }) => order > (trap?.order ?? Infinity));
  for (const exit of trapped) exit.loss = undefined;
  if (trap) override(process, trapped, { cause: "trap", site: trap.site });
  const main = functions.get("main");
  if (main && before === reader.facts.feeds.length + reader.facts.commands.length) {
    const exits: Exit[] = [];
    const inner = {
      ...shell,
      process: { ...process, exits, stdout: [], variables: shell.scopes[0] ?? process.variables },
    };
    const result = reader.when(MAYBE, () => callFunction(inner, "main", []));
    const site = siteOf({ ...shell, unit: main.unit }, main.node.name);
    reader.facts.uncalled = site;
    for (const exit of [...exits, ...(result?.status ?? [])]) exit.loss = { cause: "uncalled", site };
  }
}

/** Runs the shell's current text. */
export function runUnit(shell: Shell): Result {
  const { reader, unit } = shell;
  // Carriage returns are a fault of their own. As spaces they keep every offset, and let the other faults show.
  const { script, limit } = reader.around.files.shell(unit.text.replaceAll("\r\n", " \n").replaceAll("\\ \n", "   "));
  if (limit) reader.facts.complete = false;
  for (const { index: start, 0: comment } of unit.text.matchAll(/(?<=^|\s)#(?:[^!\n].*)?$/gm)) {
    reader.facts.comments.push(unit.locate({ start, end: start + comment.length }));
  }
  return run(shell, script);
}
