import { type Breakage, broke, type Rule, runRule } from "../checking/index.ts";

export const fragileSize: Rule<Breakage & { bytes: number }> = runRule({
  title: "The gate breaks on a large input",
  help: "A long command or file can overflow an argument, or end `echo | grep -q` with SIGPIPE, which `pipefail` turns into no match.",
  wrongWhen: "The gate refuses large inputs on purpose.",
  message: (args) => `On a large input (${args.bytes / 1000} kB of ordinary text added), ${broke(args)}`,
  fix: 'Pass the text on stdin and not as an argument, and under pipefail write `grep -q … <<<"$text"`.',
});
