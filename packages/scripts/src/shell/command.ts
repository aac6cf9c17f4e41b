import type { Syntax } from "@canarygate/shell";
import { type Argument, argumentOf } from "../facts/argument.ts";
import { MAYBE } from "../facts/branch.ts";
import type { Exit } from "../facts/facts.ts";
import { concatenate } from "../facts/operations.ts";
import { type Result, SUCCESS, UNSURE } from "../facts/result.ts";
import type { Site } from "../facts/site.ts";
import { atomsOf, soleText, textValue, type Value } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import { runBuiltin } from "./builtins.ts";
import { lose, type Shell, setVariable, siteOf } from "./context.ts";
import { run } from "./flow.ts";
import { redirect } from "./redirects.ts";
import { expandArguments, expandConstant } from "./words.ts";

const DECLARATION = /^(local|declare|typeset|export|readonly)$/;

export function runCommand(shell: Shell, node: Syntax.Command): Result {
  const site = siteOf(shell, node);
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  shell.state.substituted = undefined;
  if (!node.name) return runAssignments(shell, node, assignments);
  if (DECLARATION.test(node.name.value)) return declare(shell, node, site);

  const words = [node.name, ...node.args].flatMap((word) =>
    word.type === "Word" ? expandArguments(shell, word) : argumentOf(textValue(word.text), siteOf(shell, word)),
  );
  const variables = new Variables(shell.scopes.at(-1));
  for (const assignment of assignments)
    variables.set(assignment.name, assignedValue(shell, assignment), shell.reader.now());
  const process = { ...redirect(shell, node.redirects), variables, caller: site };
  if (node.name.value === "exec" && words.length === 1) {
    Object.assign(shell.process, { stdin: process.stdin, stdout: process.stdout, stderr: process.stderr });
    return SUCCESS;
  }
  return runWords({ ...shell, process }, words, site);
}

export function runWords(shell: Shell, words: readonly Argument[], site: Site): Result {
  const [name, ...args] = words;
  if (!name) return SUCCESS;
  if (!name.exact) shell.reader.unmodelled(site);
  return (
    callFunction(
      shell,
      name.text,
      args.map((arg) => arg.value),
    ) ??
    runBuiltin(shell, name.text, args, site) ??
    shell.reader.starter.startProgram(shell.reader, shell.process, words, site)
  );
}

export function callFunction(shell: Shell, name: string, args: Value[]): Result | undefined {
  const definition = shell.state.functions.get(name);
  if (!definition) return undefined;
  const returns: Exit[] = [];
  const scopes = [...shell.scopes, new Variables(shell.process.variables)];
  const inner = {
    ...shell,
    unit: definition.unit,
    process: { ...shell.process, args },
    scopes,
    returns,
    inFunction: true,
  };
  const result =
    shell.reader.enter(definition.node, siteOf(inner, definition.node), () => run(inner, definition.node.body)) ??
    UNSURE;
  if (returns.length === 0) return { ...result, alwaysZero: undefined };
  return { status: [...returns, ...result.status], truth: MAYBE };
}

function runAssignments(shell: Shell, node: Syntax.Command, assignments: readonly Syntax.Assignment[]): Result {
  for (const assignment of assignments) setVariable(shell, assignment.name, assignedValue(shell, assignment));
  const process = redirect(shell, node.redirects);
  const site = siteOf(shell, node);
  // `$(< file)` prints the file.
  if (assignments.length === 0 && process.stdin !== shell.process.stdin) {
    shell.reader.write(process.stdout, shell.reader.readStdin(process, "<", site), site);
  }
  return shell.state.substituted ?? SUCCESS;
}

function declare(shell: Shell, node: Syntax.Command, site: Site): Result {
  const keyword = node.name?.value ?? "";
  const local = keyword !== "export" && keyword !== "readonly";
  const exportsFunctions = keyword === "export" && node.args[0]?.text === "-f";
  for (const arg of node.args) {
    // Bash hands a function to its children in a variable of this name.
    if (exportsFunctions) setVariable(shell, `BASH_FUNC_${arg.text}`, textValue(""), false);
    if (arg.type === "Assignment") setVariable(shell, arg.name, assignedValue(shell, arg), local);
    else if (local && /^\w+$/.test(arg.text)) setVariable(shell, arg.text, textValue(""), true);
    else if (!/^(-[aArx]+|\w+)$/.test(arg.text)) shell.reader.unmodelled(site);
  }
  const { substituted } = shell.state;
  if (!substituted) return SUCCESS;
  lose(substituted.status, "declaration", site);
  return { ...SUCCESS, alwaysZero: { after: keyword, site } };
}

function assignedValue(shell: Shell, { name, value, append, index }: Syntax.Assignment): Value {
  const old = append || index ? (shell.scopes.at(-1)?.get(name, shell.reader.branch) ?? []) : [];
  if (value.type === "Word" && !index) {
    const added = expandConstant(shell, value);
    return old.length > 0 ? concatenate([old, added], siteOf(shell, value)) : added;
  }
  const words = value.type === "Word" ? [...(index ? [index] : []), value] : value.elements;
  const items = words.flatMap((word) => {
    const item = expandConstant(shell, word);
    const pair = /^\[(.+?)\]=(.*)$/s.exec(soleText(item) ?? "");
    return pair ? pair.slice(1).map((text) => textValue(text, siteOf(shell, word))) : [item];
  });
  return [{ kind: "list", items: [...(atomsOf(old, "list").at(-1)?.items ?? []), ...items] }];
}
