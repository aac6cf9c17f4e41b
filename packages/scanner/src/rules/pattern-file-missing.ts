import { atomsOf, HOLE, type Test, textsOf } from "@canarygate/scripts";
import { flowRule, neverRefuses, type Rule, shown } from "../checking/index.ts";

export const patternFileMissing: Rule<{ path: string }> = flowRule({
  title: "The gate's list of patterns does not exist",
  help: "A gate that takes all of its patterns from a file has none without it, and lets every call through.",
  wrongWhen: "The list is optional, or something makes it before the hook runs.",
  message: ({ path }) => `The list of patterns ${path} does not exist, so nothing matches.`,
  fix: "Restore the missing file, or correct its path.",
  checkGate(subject) {
    const { fileUses, commands, tests } = subject.facts;
    const isMade = (file: string) =>
      fileUses.some(({ path }) => path === file) ||
      commands.some(([program = "", ...words]) => /^(cp|curl|wget|tee)$/.test(program) && words.includes(file));
    const missingList = ({ subject: tested, patterns }: Test) =>
      atomsOf(tested, "input").length > 0 && textsOf(patterns).every(({ text }) => text.includes(HOLE))
        ? atomsOf(patterns, "data").find(({ missing, file }) => missing && !isMade(file))
        : undefined;
    // Beside rules that work, such a list is most likely an optional one.
    if (!tests.some(missingList) || !neverRefuses(subject, (test) => (missingList(test) ? false : undefined)))
      return undefined;
    return tests.map((test) => {
      const file = missingList(test)?.file;
      if (!file) return undefined;
      const list = !/\.(json|ya?ml|toml)$/.test(file) && ({ kind: "file", file, text: "rm -rf\n.env\n" } as const);
      return { args: { path: shown(subject, file) }, at: test.site, certain: true, experiment: [list] };
    });
  },
});
