import type { Assignment, CommandArgument } from "unbash";
import { readOptions } from "../commands/options.ts";
import type { Argument } from "../model.ts";
import { changeFolder } from "../paths.ts";
import { expandWord, joinTexts, type Lookup } from "../syntax/expand.ts";
import type { Context } from "./context.ts";
import { planTestBuiltin, readOperand } from "./operands.ts";
import type { Scope } from "./scope.ts";
import { FORGET, LAST_STATUS, type ShellFlags, type Step, SUCCEED, sequence, UNKNOWN, ZERO } from "./step.ts";

export interface BuiltinCall {
  program: string;
  args: Argument[];
  /** The same arguments before expansion, where `$?` can still be told. */
  written: readonly CommandArgument[];
  lookup: Lookup;
}

/** Applies a builtin to the scope. Returns how it sets the status, or undefined if it may just succeed or fail. */
export function runBuiltin({ program, args, written, lookup }: BuiltinCall, context: Context): Step | undefined {
  const { scope, trace } = context;
  switch (program) {
    case "true":
    case ":":
      return SUCCEED;
    case "false":
      return { type: "not", step: SUCCEED };
    case "exit":
    case "return":
      return { type: "jump", jump: program, operand: written[0] ? readOperand(written[0], trace) : LAST_STATUS };
    case "break":
    case "continue":
      trace.statusHidden ||= args.length > 0;
      return { type: "jump", jump: program, operand: ZERO };
    case "wait":
      return written.length === 0 ? SUCCEED : { type: "status", operand: readOperand(written.at(-1), trace) };
    case "test":
    case "[":
      return planTestBuiltin(program === "[" ? written.slice(0, -1) : written, trace);
    case "set":
      return runSet(args, context);
    case "trap":
      trace.statusHidden ||= /\bexit\b(?! "?\$)/.test(args[0]?.text ?? "");
      return SUCCEED;
    case "export":
    case "local":
    case "declare":
    case "typeset":
    case "readonly":
      return sequence(
        ...written.flatMap((arg) => (arg.type === "Assignment" ? assign(arg, lookup, context) : [])),
        SUCCEED,
      );
    case "read":
    case "unset":
    case "let":
    case "mapfile":
    case "getopts":
      for (const { text } of args) scope.set(text.replace(/\W.*/s, ""), undefined);
      return FORGET;
    case "shift":
      scope.positional = args.length === 0 ? scope.positional?.slice(1) : undefined;
      return undefined;
    case "cd":
    case "pushd":
    case "popd":
      runFolderBuiltin(program, readOptions(args).operands[0], scope);
      return undefined;
    default:
      return undefined;
  }
}

export function assign({ name, value, append, index }: Assignment, lookup: Lookup, { scope, trace }: Context): Step {
  const word = value.type === "Word" && !index ? value : undefined;
  const text = word && expandWord(word, lookup);
  scope.set(name, text && append ? joinTexts([scope.get(name) ?? { text: "", exact: false }, text]) : text);
  return { type: "assign", name, operand: append ? UNKNOWN : readOperand(word, trace) };
}

function runFolderBuiltin(program: string, target: Argument | undefined, scope: Scope): void {
  const { folder, previousFolder, folderStack } = scope.place;
  const destination = target?.glob ? undefined : changeFolder(folder, target ?? scope.get("HOME"));
  if (program === "popd") scope.moveTo(folderStack.at(-1), folderStack.slice(0, -1));
  else if (program === "pushd") scope.moveTo(target && destination, [...folderStack, folder]);
  else scope.moveTo(target?.text === "-" ? previousFolder : destination);
}

function runSet(args: Argument[], { scope, trace, hazards }: Context): Step {
  const { flags, letters, operands } = readShellFlags(args);
  // Under `!`, Bash ignores an earlier `set -e` but obeys one made there, which we don't follow.
  trace.statusHidden ||= letters.includes("n") || (flags.errexit === true && hazards.includes("negated"));
  scope.pipefail = flags.pipefail ?? scope.pipefail;
  if (operands.length > 0) scope.positional = operands;
  return sequence({ type: "set", flags }, SUCCEED);
}

/** The options of `set` or of a shell's own command line. `letters` are those that were turned on. */
export function readShellFlags(args: Argument[]): { flags: ShellFlags; letters: string; operands: Argument[] } {
  const flags: ShellFlags = {};
  let letters = "";
  let index = 0;
  while (/^[-+]/.test(args[index]?.text ?? "")) {
    const text = args[index++]?.text ?? "";
    if (text === "--" || text === "-") break;
    if (text.startsWith("--")) continue;
    const on = text.startsWith("-");
    const name = /o/i.test(text) ? args[index++]?.text : undefined;
    if (on) letters += text.slice(1);
    if (text.includes("e") || name === "errexit") flags.errexit = on;
    if (name === "pipefail") flags.pipefail = on;
  }
  return { flags, letters, operands: args.slice(index) };
}
