import { narrow, wholeOf } from "@canarygate/scripts";
import { flowRule, type Rule, replace } from "../checking/index.ts";

/** Each test for "this file is the program" that is never true, and the one that works. */
const TESTS: ReadonlyArray<readonly [RegExp, instead: string]> = [
  [/__name__ *== *(["'])(?!__main__\1)_*main_*\1/i, '__name__ == "__main__"'],
  [
    /import\.meta\.url *===? *process\.argv\[1\]|process\.argv\[1\] *===? *import\.meta\.url(?![.\w])/,
    'import.meta.url === (await import("node:url")).pathToFileURL(process.argv[1]).href',
  ],
];

export const mainNeverRuns: Rule<{ instead: string }> = flowRule({
  title: "The script never calls its main function",
  help: "The script runs its check only if it finds that it was started as a program. That test is never true, so it ends without reading the event.",
  wrongWhen: "Another file imports the script and calls the function.",
  message: "This test is never true, so the script ends without running its check.",
  fix: ({ instead }) => `Write \`${instead}\`.`,
  checkGate: ({ facts }) =>
    facts.sources.flatMap((source) =>
      TESTS.map(([test, instead]) => {
        const at = narrow(wholeOf(source), test);
        return at && { args: { instead }, at, experiment: [replace(at, instead)] };
      }),
    ),
});
