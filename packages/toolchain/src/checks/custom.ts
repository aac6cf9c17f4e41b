import { matchesWildcard, outline } from "@canarygate/shell";
import type { CheckIdentity } from "../model/action.ts";
import { type Call, isNotARun } from "../model/call.ts";
import type { CustomCheck } from "../model/check.ts";

export type CustomMatcher = (call: Call) => CheckIdentity[];

/** A check is named by its place in the list, since its command may hold anything. */
export function customMatcher(checks: readonly CustomCheck[]): CustomMatcher {
  const patterns = checks.map(({ command, kind }, index) => {
    const [program = "", ...args] = outline(command).commands.at(-1)?.words ?? [];
    return { program: withoutDot(program), args, name: `custom check ${index + 1}`, kind };
  });
  return (call) =>
    patterns
      .filter(
        ({ program }) =>
          program !== "" && [call.program, withoutDot(call.path)].some((name) => matchesWildcard(program, name)),
      )
      .filter(
        ({ args }) =>
          matchesWildcard(`${spaced(args)}*`, spaced(call.args.map(({ text }) => text))) || args.join() === "*",
      )
      .filter(({ args }) => !isNotARun(call.args.filter(({ text }) => !args.includes(text))))
      .map(({ name, kind }) => ({ name, kinds: [kind] }));
}

function withoutDot(path: string): string {
  return path.replace(/^\.\//, "");
}

/** With a space after each word, a prefix can only end between words. */
function spaced(words: string[]): string {
  return words.map((word) => `${word} `).join("");
}
