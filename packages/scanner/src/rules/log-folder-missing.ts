import { dirname } from "node:path";
import { replace } from "../checking/edits.ts";
import { isGate, meantRefusals } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { shown } from "../checking/words.ts";

export const logFolderMissing: Rule<{ folder: string }> = defineRule({
  title: "A failed write ends the script before its check",
  help: "A redirect into a folder that isn't there fails. Under `set -e` that ends the script, with no refusal.",
  wrongWhen: "Something else makes the folder before the hook runs.",
  basis: "flow",
  effect: "dead",
  message: ({ folder }) =>
    `The folder ${folder} does not exist, so this write fails, and \`set -e\` aborts the script before its check.`,
  fix: () => "Make the folder first with `mkdir -p`, or add `|| true` to the write.",
  check(subject) {
    const { facts, files } = subject;
    const last = isGate(subject) ? meantRefusals(subject).at(-1) : undefined;
    if (!last || facts.commands.some(([program]) => program === "mkdir")) return undefined;
    return facts.fileUses
      .filter(
        ({ aborts, path, order }) => aborts && order < last.order && files.read(dirname(path)).status === "missing",
      )
      .map(({ path, site }) => ({
        args: { folder: shown(subject, dirname(path)) },
        at: site,
        certain: false,
        experiment: [replace(site, ">/dev/null")],
      }));
  },
});
