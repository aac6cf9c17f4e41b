import { lackedSyntax } from "@canarygate/files";
import { narrow, type Site, type Test, textAt } from "@canarygate/scripts";
import { type Edit, flowRule, misread, type Rule, replace } from "../checking/index.ts";

export const regexWrongDialect: Rule<{ pattern: string; syntax: string; tool: string }> = flowRule({
  title: "A regex uses syntax that its tool lacks",
  help: "grep and Bash read POSIX regexes, and plain `grep` reads only the basic kind. They take other syntax, such as Perl's `\\d`, for ordinary characters, and the pattern never matches.",
  wrongWhen: "You mean the character itself, or the hook runs with a grep that knows this syntax.",
  message: ({ pattern, syntax, tool }) =>
    `\`${tool}\` doesn't read \`${syntax}\` as regex syntax, so \`${pattern}\` doesn't match what it should.`,
  fix: ({ syntax }) =>
    syntax.length === 1
      ? "Use `grep -E`."
      : "Use POSIX extended syntax, such as `[0-9]`, `[[:space:]]` and plain groups, or `grep -P` where it exists.",
  checkGate: misread("dialect", ({ text: pattern, syntax = "", at, test }) => ({
    args: { pattern, syntax, tool: test.word ? "[[ =~ ]]" : (test.tool ?? "") },
    experiment: [inOwnDialect(test, syntax, at)],
  })),
});

/** Gives grep the option for the pattern's dialect, or writes Bash's classes the POSIX way. */
function inOwnDialect({ command, tool }: Test, syntax: string, pattern: Site): Edit {
  if (command && tool === "grep -E") return replace(narrow(command, /(?<= -\w*)E/), "P");
  if (command) return replace(narrow(command, /(?<=grep)(?= )/), syntax.length === 1 ? " -E" : " -P");
  const written = textAt(pattern);
  const posix = lackedSyntax(written.replaceAll("\\b", ""), "bash").portable;
  return posix !== written && replace(pattern, posix);
}
