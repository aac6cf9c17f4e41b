import type { Argument, Text } from "../model.ts";
import { exactly } from "../syntax/expand.ts";
import { readOptions } from "./options.ts";
import { XARGS_VALUED } from "./wrappers.ts";

/** The command that xargs starts, with what it reads put in. */
export function xargsArguments(
  own: Argument[],
  command: Argument[],
  stdin: Text | undefined,
): { words: Argument[]; mayNotRun: boolean } {
  const given = readOptions(own.slice(1), { valued: XARGS_VALUED });
  const placeholder = given.values("-I -J")[0]?.text ?? (given.has("-i --replace") ? "{}" : undefined);
  if (placeholder) {
    const words = command.map((word) => (word.text.includes(placeholder) ? { ...word, exact: false } : word));
    return { words, mayNotRun: true };
  }
  const isPlainList =
    stdin?.exact && !/['"\\]/.test(stdin.text) && !given.has("-0 --null -d --delimiter -a --arg-file");
  const items = isPlainList ? (stdin.text.match(/\S+/g) ?? []).map(exactly) : [{ text: "{}", exact: false }];
  return { words: command.concat(items), mayNotRun: given.has("-r --no-run-if-empty") };
}
