import { readOptions } from "@canarygate/shell";
import { launchedBy, PACKAGE_MANAGERS } from "@canarygate/toolchain";
import { type Argument, argumentOf } from "../facts/argument.ts";
import { textValue } from "../facts/value.ts";

/** The command that a launcher such as `uv run` or `npx` starts. */
export function launchedCommand(
  name: string,
  args: readonly Argument[],
): { words: Argument[]; folder?: { text: string } } | undefined {
  const launched = launchedBy(name, args);
  const { operands } = readOptions(args, { valued: "-C --dir --cwd --filter -F", stopAtOperand: true });
  // A package manager also starts a program that is named in place of a script.
  const isDirect = PACKAGE_MANAGERS.includes(name) && /^(tsx|ts-node|node)$/.test(operands[0]?.text ?? "");
  const words = isDirect ? operands : launched && !launched.container ? launched.words : [];
  const [first, ...rest] = words;
  if (!first) return undefined;
  const named = (text: string) => argumentOf(textValue(text), first.site);
  // A package's name may have a scope and a version, and is no path.
  const [, program = first.text] = /^(?:@[\w.-]+\/)?([\w.-]+)(?:@[\w.^~-]+)?$/.exec(first.text) ?? [];
  const unpinned = program === first.text ? first : named(program);
  return {
    words: [...(first.text.endsWith(".py") ? [named("python")] : []), unpinned, ...rest],
    folder: launched?.folder,
  };
}
