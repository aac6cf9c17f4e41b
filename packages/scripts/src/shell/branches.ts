import type { Syntax } from "@canarygate/shell";
import { all, any, type Condition, MAYBE, not, TRUE } from "../facts/branch.ts";
import { type Result, SUCCESS, UNSURE } from "../facts/result.ts";
import type { Site } from "../facts/site.ts";
import { matchWord } from "./conditions.ts";
import { lose, type Shell, siteOf } from "./context.ts";
import { run } from "./flow.ts";
import { expand } from "./words.ts";

export function runAndOr(shell: Shell, { commands, operators }: Syntax.AndOr): Result {
  const { reader } = shell;
  const outer = reader.branch;
  let whole = SUCCESS;
  let survives: Condition = TRUE;
  for (const [index, command] of commands.entries()) {
    const operator = operators[index - 1];
    const entry = !operator ? TRUE : operator === "&&" ? whole.truth : not(whole.truth);
    // A run of `&&` stays in one branch, so that `test && echo no && exit 2` keeps its words with its exit.
    const continues = operator === "&&" && operators[index - 2] === "&&";
    if (!continues) reader.branch = outer;
    reader.assume(continues ? shell.state.last.truth : entry);
    const site = siteOf(shell, { pos: commands[index - 1]?.end ?? command.pos, end: command.end });
    const result = run({ ...shell, tested: shell.tested || index < commands.length - 1 }, command);
    shell.state.last = result;
    if (result.ends) survives = all(survives, not(entry));
    if (result.ends && entry === TRUE) return result;
    if (operator === "||") {
      lose(whole.status, "or", site);
      const alwaysZero = result.alwaysZero && { after: `|| ${result.alwaysZero.after}`, site };
      whole = { ...result, truth: any(whole.truth, result.truth), alwaysZero };
    } else {
      whole = {
        ...result,
        status: [...whole.status, ...result.status],
        truth: all(whole.truth, result.truth),
        alwaysZero: undefined,
      };
    }
  }
  reader.branch = outer;
  reader.assume(survives);
  return { ...whole, ends: false };
}

export function runIf(shell: Shell, node: Syntax.If): Result {
  const arms: Arm[] = [node, ...node.elif].map(({ clause, then }) => ({
    test: () => {
      const result = run({ ...shell, tested: true }, clause);
      lose(result.status, "tested", siteOf(shell, clause));
      return result.truth;
    },
    site: siteOf(shell, { pos: clause.pos, end: clause.commands.at(-1)?.command.end ?? clause.end }),
    body: then,
  }));
  if (node.else) arms.push({ test: () => TRUE, body: node.else });
  return runArms(shell, arms, { after: "if", site: siteOf(shell, node) });
}

interface Arm {
  test(): Condition;
  site?: Site;
  body: Syntax.CompoundList;
}

/** The status is that of the arm that ran, and 0 if none did. `whole` names the statement, for where it is always 0. */
function runArms(shell: Shell, arms: readonly Arm[], whole?: Result["alwaysZero"]): Result {
  const results: Result[] = [];
  const ends = (body: Syntax.CompoundList) => results[results.push(run(shell, body)) - 1]?.ends ?? false;
  if (shell.reader.choose(arms.map(({ body, ...arm }) => ({ ...arm, ends: () => ends(body) }))))
    return { ...UNSURE, ends: true };
  const open = results.filter((result) => !result.ends);
  const alwaysZero = open.every((result) => result.alwaysZero) ? whole : undefined;
  return { status: open.flatMap((result) => result.status), truth: MAYBE, alwaysZero };
}

export function runCase(shell: Shell, node: Syntax.Case): Result {
  const subject = expand(shell, node.word);
  const matches = ({ pattern }: Syntax.CaseItem) =>
    any(...pattern.map((word) => (word.text === "*" ? TRUE : matchWord(shell, subject, word))));
  // After `;&` or `;;&` further arms may run, so they are no alternatives.
  if (node.items.some(({ terminator }) => terminator?.endsWith("&"))) {
    shell.reader.unmodelled(siteOf(shell, node));
    for (const item of node.items) shell.reader.when(any(matches(item), MAYBE), () => run(shell, item.body));
    return UNSURE;
  }
  const arms = node.items.map((item) => ({ test: () => matches(item), body: item.body }));
  return runArms(shell, arms);
}
