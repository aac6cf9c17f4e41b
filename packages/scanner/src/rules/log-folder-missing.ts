import { dirname } from "node:path";
import { flowRule, meantRefusals, type Rule, replace, shown } from "../checking/index.ts";

/** `isCaught` is set where the script catches the error, which only a trace shows. */
export const logFolderMissing: Rule<{ folder: string; isCaught?: boolean }> = flowRule({
  title: "A failed write ends the script before its check",
  help: "A write into a folder that isn't there fails. Under `set -e`, or where a handler takes every error, that ends the script with no refusal.",
  wrongWhen: "Something else makes the folder before the hook runs.",
  message: ({ folder, isCaught }) =>
    `The folder ${folder} does not exist, so this write fails, and ${isCaught ? "the script never gets to its refusal" : "`set -e` aborts the script before its check"}.`,
  fix: ({ isCaught }) => `Make the folder first${isCaught ? "" : " with `mkdir -p`, or add `|| true` to the write"}.`,
  checkGate(subject) {
    const { facts, files } = subject;
    const last = meantRefusals(subject).at(-1);
    if (!last || facts.commands.some(([program]) => program === "mkdir")) return undefined;
    return facts.fileUses.map(({ aborts, path, order, site: at }) => {
      const fails = aborts && order < last.order && files.read(dirname(path)).status === "missing";
      return fails && { args: { folder: shown(subject, dirname(path)) }, at, experiment: [replace(at, ">/dev/null")] };
    });
  },
});
