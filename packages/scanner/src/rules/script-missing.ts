import type { PathFault } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { anchored, failedStarts, isFatal } from "../checking/starts.ts";
import { hostOf, shown } from "../checking/words.ts";

const WHY_MISSING: Partial<Record<PathFault, string>> = {
  foreign: " It is an absolute path on another machine.",
  quotes: " The host's own quotes around the project's path ended up in it.",
  backslashes: " The shell takes its backslashes for escapes.",
};

/** `instead` is the word to write. */
export const scriptMissing: Rule<{ path: string; cause?: PathFault; variable?: string; instead?: string }> = defineRule(
  {
    title: "The script does not exist",
    help: "A missing script exits 127 from a shell, which lets every call through, or 2 from Python, which blocks every call.",
    wrongWhen: "A build step or another hook makes the script before this hook runs.",
    basis: "wiring",
    effect: "misconfigured",
    message: ({ path, cause, variable }, context) =>
      variable
        ? `${hostOf(context)} does not set \`${variable}\` for this hook, so it looks for ${path}, which does not exist.`
        : `${path} does not exist.${(cause && WHY_MISSING[cause]) ?? ""}`,
    fix: ({ instead }) =>
      instead ? `Did you mean ${instead}?` : "Restore the missing script, correct its path, or remove the hook.",
    check: (subject) =>
      failedStarts(subject).map((start) => {
        const { site, file = "", meant, unset, how, state } = start;
        if (how === "path" || state !== "missing") return undefined;
        const inShell = site.source.language === "shell" && subject.launch?.shellCommand !== undefined;
        const instead = meant && (inShell ? anchored(subject, meant.file) : shown(subject, meant.file));
        const edit = instead && inShell ? replace(site, instead) : undefined;
        const path = shown(subject, file);
        const isForeign = /^\/(Users|home)\//.test(path) && !file.startsWith(subject.session.home);
        const cause = meant?.cause ?? (isForeign ? "foreign" : undefined);
        const args = { path, cause, variable: unset, instead };
        return {
          args,
          at: site,
          certain: isFatal(subject, start),
          experiment: [edit],
          repair: cause === "spelling" ? [] : [edit],
        };
      }),
  },
);
