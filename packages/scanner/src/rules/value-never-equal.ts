import { type Rule, runRule } from "../checking/index.ts";

export const valueNeverEqual: Rule<{ wanted: string; actual: string }> = runRule({
  title: "A value comes in another form than the gate expects",
  help: "Git's output ends in a line break, a full ref starts with `refs/heads/`, and a file's suffix starts with a dot. A test for the bare word is then never true.",
  effect: "dead",
  message: ({ wanted, actual }) =>
    `It tests for \`${wanted}\`, but that value comes as \`${JSON.stringify(actual).slice(1, -1)}\`.`,
  fix: "Cut off what is extra before the test, or test for the value as it comes.",
});
