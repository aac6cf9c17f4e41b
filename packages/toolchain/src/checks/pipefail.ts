import { parse, readOptions, type Syntax, staticValue, walk } from "@canarygate/shell";
import { entry } from "../model/call.ts";
import type { CheckOptions } from "../model/check.ts";
import { findChecks } from "./find-checks.ts";

/**
 * Programs that read all their input and then succeed, with their options that take a value.
 * `head` stops early and kills its writer, and `grep` fails when nothing matches.
 */
const DRAINS: Record<string, string> = {
  cat: "",
  cut: "-b -c -d -f",
  sort: "-k -t",
  tail: "-n -c --lines --bytes",
  tee: "",
  tr: "",
  uniq: "",
  wc: "",
};

/** Whether `set -o pipefail` would make a check in this command count, and change nothing but its exit status. */
export function needsOnlyPipefail(command: string, options: CheckOptions): boolean {
  if (!command.includes("|") || !onlyFinalStatusChanges(command)) return false;
  const proven = (pipefail: boolean) =>
    findChecks(command, { ...options, pipefail }).filter(({ zeroProvesSuccess }) => zeroProvesSuccess).length;
  return proven(true) > proven(false);
}

function onlyFinalStatusChanges(command: string): boolean {
  const { script, errors } = parse(command);
  let isSafe = errors.length === 0 && !/\$\{?\?|PIPESTATUS/.test(command);
  walk(script, (node, ancestors) => {
    if (node.type === "Command" && /^(set|trap|exit|eval)$/.test(node.name?.value ?? "")) isSafe = false;
    if (node.type !== "Pipeline" || node.commands.length < 2) return;
    const path = [...ancestors, node];
    const steersNothing = ancestors.every((parent, index) => passesStatusOn(parent, path[index + 1]));
    const decidesStatus = path[1] === script.commands.at(-1);
    isSafe &&= steersNothing && (!decidesStatus || node.commands.slice(1).every(drainsInput));
  });
  return isSafe;
}

/** True if nothing in `parent` runs or doesn't run because of `child`'s status. */
function passesStatusOn(parent: Syntax.SyntaxNode, child: Syntax.SyntaxNode | undefined): boolean {
  if (parent.type === "AndOr") return parent.commands.at(-1) === child;
  return ["Script", "Statement", "CompoundList", "Subshell", "BraceGroup"].includes(parent.type);
}

function drainsInput(stage: Syntax.CommandNode): boolean {
  if (stage.type !== "Command" || stage.redirects.some(({ operator }) => operator.startsWith("<"))) return false;
  const program = stage.name?.value ?? "";
  const valued = entry(DRAINS, program);
  const args = stage.args.map((word) => ({
    text: (word.type === "Word" && staticValue(word)) || word.text,
    exact: true,
  }));
  // Given a file, the others read that in place of the pipe.
  return (
    valued !== undefined &&
    (program === "tee" || program === "tr" || readOptions(args, { valued }).operands.length === 0)
  );
}
