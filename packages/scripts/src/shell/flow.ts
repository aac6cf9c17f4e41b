import { isRefusalExit } from "@canarygate/hosts";
import type { Syntax } from "@canarygate/shell";
import { all, MAYBE, not, TRUE } from "../facts/branch.ts";
import type { Exit } from "../facts/facts.ts";
import { isPassiveFilter } from "../facts/known-programs.ts";
import { type Result, SUCCESS, UNSURE } from "../facts/result.ts";
import type { Site } from "../facts/site.ts";
import { type Atom, UNKNOWN, union } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import { runAndOr, runCase, runIf } from "./branches.ts";
import { runCommand } from "./command.ts";
import { readTest } from "./conditions.ts";
import { lose, noteStaleStatus, type Shell, setVariable, siteOf } from "./context.ts";
import { redirect } from "./redirects.ts";
import { expandConstant, followArithmetic, scriptsNamedBy } from "./words.ts";

type Node = Syntax.PipelineNode | Syntax.AndOr | Syntax.CompoundList | Syntax.Script;

export function run(shell: Shell, node: Node): Result {
  if (!shell.reader.step(shell.unit, node.pos)) return UNSURE;
  switch (node.type) {
    case "Script":
    case "CompoundList":
      return runList(shell, node.commands);
    case "Command":
      return underErrexit(shell, runCommand(shell, node), node);
    case "Pipeline":
      return runPipeline(shell, node);
    case "AndOr":
      return runAndOr(shell, node);
    case "If":
      return runIf(shell, node);
    case "Case":
      return runCase(shell, node);
    case "For":
    case "Select":
      return runFor(shell, node);
    case "While":
      run({ ...shell, tested: true }, node.clause);
      return runLoop(shell, node.body);
    case "ArithmeticFor":
      shell.reader.unmodelled(siteOf(shell, node));
      return runLoop(shell, node.body);
    case "BraceGroup":
      return run(shell, node.body);
    case "Subshell":
      return underErrexit(shell, runSubshell(shell, node.body, siteOf(shell, node)), node);
    case "Redirected":
      return run({ ...shell, process: redirect(shell, node.redirects) }, node.command);
    case "Function":
      if (shell.state.functions.has(node.name.value)) shell.reader.unmodelled(siteOf(shell, node));
      shell.state.functions.set(node.name.value, { node, unit: shell.unit });
      return SUCCESS;
    case "TestCommand":
      return { status: [], truth: readTest(shell, node.expression) };
    case "ArithmeticCommand":
      followArithmetic(shell, node.expression, siteOf(shell, node));
      return underErrexit(
        shell,
        { ...UNSURE, failsQuietly: /^\s*\w+\+\+\s*$/.test(node.body) ? `((${node.body}))` : undefined },
        node,
      );
    default:
      shell.reader.unmodelled(siteOf(shell, node));
      return UNSURE;
  }
}

/** Runs a node in a process of its own, where `exit` ends only that. */
export function runSubshell(shell: Shell, node: Node, site: Site): Result {
  const exits: Exit[] = [];
  const process = { ...shell.process, exits, folder: { ...shell.process.folder } };
  const scopes = [new Variables(shell.scopes.at(-1))];
  const inner = { ...shell, process, scopes, state: { ...shell.state }, returns: shell.returns && exits };
  const result = shell.reader.when(TRUE, () => run(inner, node));
  lose(
    exits.filter((exit) => exit.site.source === site.source && !exit.program),
    "subshell",
    site,
  );
  if (node.type === "While" && !shell.unit.text.includes("lastpipe")) strandVariables(shell, scopes[0], node, site);
  const { failsQuietly } = result;
  return exits.length > 0
    ? { status: [...exits, ...result.status], truth: MAYBE, failsQuietly }
    : { ...result, ends: false };
}

function strandVariables(shell: Shell, inner: Variables | undefined, loop: Syntax.While, pipeline: Site): void {
  const header = shell.unit.text.slice(loop.clause.pos, loop.clause.end).split(/\W+/);
  for (const name of inner?.names() ?? []) {
    const value = inner?.get(name, shell.reader.branch);
    if (value && inner?.parent?.owner(name) && !header.includes(name))
      shell.state.stranded.set(name, { value, pipeline });
  }
}

function underErrexit(shell: Shell, result: Result, node: Node): Result {
  const { reader, state, process } = shell;
  if (!state.errexit || shell.tested) return result;
  process.exits.push(...result.status);
  if (result.failsQuietly)
    reader.facts.aborts.push({ program: result.failsQuietly, ...reader.at(siteOf(shell, node)) });
  const program = result.status.find(({ code }) => !isRefusalExit(code) && code !== 0)?.program?.[0];
  return { ...result, failsQuietly: undefined, aborts: program ? { program, site: siteOf(shell, node) } : undefined };
}

function runList(shell: Shell, statements: readonly Syntax.Statement[]): Result {
  let result = SUCCESS;
  let previous: Syntax.Statement | undefined;
  for (const statement of statements) {
    const { command, background } = statement;
    const before = result.status;
    const site = siteOf(shell, statement);
    result = background ? runSubshell({ ...shell, tested: true }, command, site) : run(shell, command);
    if (previous) lose(before, "sequence", siteOf(shell, { pos: previous.command.end, end: command.end }));
    if (background) {
      for (const exit of result.status) exit.loss = { cause: "background", site };
      result = SUCCESS;
    }
    shell.state.last = result;
    previous = statement;
    if (result.ends) break;
  }
  return result;
}

function runPipeline(shell: Shell, node: Syntax.Pipeline): Result {
  const negated = node.prefixes.filter((prefix) => prefix.type === "Negation").length % 2 === 1;
  const result = runStages({ ...shell, tested: shell.tested || negated }, node);
  if (!negated) return underErrexit(shell, result, node);
  const site = siteOf(shell, node);
  lose(result.status, "tested", site);
  return { status: [], truth: not(result.truth) };
}

function runStages(shell: Shell, node: Syntax.Pipeline): Result {
  const { commands } = node;
  let { stdin } = shell.process;
  let result = SUCCESS;
  for (const [index, command] of commands.entries()) {
    if (commands.length === 1) return run(shell, command);
    const output: Atom[] = [];
    const stdout = index === commands.length - 1 ? shell.process.stdout : output;
    const inner = { ...shell, process: { ...shell.process, stdin, stdout }, state: { ...shell.state, errexit: false } };
    const earlier = result;
    const site = siteOf(shell, node);
    result = runSubshell(inner, command, site);
    stdin = { kind: "value", value: output.length > 0 ? output : UNKNOWN };
    if (index === 0) continue;
    const name = command.type === "Command" ? (command.name?.value ?? "") : "";
    if (shell.state.pipefail) {
      const truth = earlier.status.length > 0 ? all(MAYBE, result.truth) : result.truth;
      result = {
        status: [...earlier.status, ...result.status],
        truth,
        failsQuietly: earlier.failsQuietly ?? result.failsQuietly,
      };
    } else {
      lose(earlier.status, "pipe", site);
      if (!isPassiveFilter(name)) continue;
      result = { ...result, alwaysZero: { after: `| ${name}`, site } };
      if (shell.tested && earlier.status.some(({ check }) => check))
        noteStaleStatus(shell.reader, result.alwaysZero, site);
    }
  }
  return result;
}

function runFor(shell: Shell, { name, wordlist, body }: Syntax.For | Syntax.Select): Result {
  const items = wordlist?.map((word) => expandConstant(shell, word)) ?? shell.process.args;
  const scripts = items.flatMap((item) => scriptsNamedBy(shell, item));
  // A dispatcher runs each script of a folder, so each gets a round of its own.
  const rounds = scripts.length > 0 ? scripts : [items.length > 0 ? union(items) : UNKNOWN];
  const status = rounds.flatMap((value) => {
    setVariable(shell, name.value, value);
    return runLoop(shell, body).status;
  });
  return { ...UNSURE, status };
}

function runLoop(shell: Shell, body: Syntax.CompoundList): Result {
  return { ...UNSURE, status: shell.reader.when(MAYBE, () => run(shell, body)).status };
}
