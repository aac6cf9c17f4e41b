import { type Rule, runRule } from "../checking/index.ts";

export const checkCannotFail: Rule<{ script: string; ran: boolean }> = runRule({
  title: "The check that the gate runs can't fail",
  help: "The gate refuses when a script of the project fails. That script always ends with status 0, so the gate never refuses.",
  wrongWhen: "The script is a placeholder on purpose, or something replaces it before the agent starts.",
  effect: "dead",
  message: ({ script, ran }) =>
    ran ? `${script} exits 0 even when the checks that it runs fail.` : `${script} checks nothing, and always exits 0.`,
  fix: ({ script, ran }) =>
    ran
      ? `Have ${script} pass a failure on: remove \`|| true\` and a last \`exit 0\`, and add \`set -eo pipefail\`.`
      : `Have ${script} run your checks, and exit with their status.`,
});
