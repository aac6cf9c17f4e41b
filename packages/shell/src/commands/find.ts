import { posix } from "node:path";
import type { Argument } from "../model.ts";
import { exactly } from "../syntax/expand.ts";

const MAX_ROOTS = 32;
/** With any other test, which files are found can't be told from their names. */
const NAME_TESTS = /^-(name|type|delete|print0?|depth)$/;

export interface FindCall {
  /** What it finds: a glob for each starting folder, inexact if more than the name decides. */
  matches: Argument[];
  deletes: boolean;
  /** What `-exec` runs, with `matches` in place of `{}`. */
  commands: Argument[][];
}

export function readFind(args: Argument[]): FindCall {
  const firstTest = args.findIndex(({ text }) => /^[-!(]/.test(text));
  const rootCount = firstTest < 0 ? args.length : firstTest;
  const tests: string[] = [];
  const commands: Argument[][] = [];
  let command: Argument[] | undefined;
  for (const arg of args.slice(rootCount)) {
    if (command && (arg.text === ";" || arg.text === "+")) command = undefined;
    else if (command) command.push(arg);
    else if (/^-(exec|execdir|ok)$/.test(arg.text)) {
      command = [];
      commands.push(command);
    } else tests.push(arg.text);
  }
  const name = tests.includes("-name") ? tests[tests.indexOf("-name") + 1] : undefined;
  const byNameAlone = tests.every((test) => !/^[-!]/.test(test) || NAME_TESTS.test(test));
  const roots = rootCount > 0 ? args.slice(0, Math.min(rootCount, MAX_ROOTS)) : [exactly(".")];
  const matches = roots.map(
    (root): Argument => ({
      text: posix.join(root.text, "**", name ?? "*"),
      exact: root.exact && byNameAlone,
      glob: true,
    }),
  );
  return {
    matches,
    deletes: tests.includes("-delete"),
    commands: commands.map((words) => words.flatMap((word) => (word.text === "{}" ? matches : word))),
  };
}
