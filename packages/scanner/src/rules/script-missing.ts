import { type PathFault, textAt } from "@canarygate/scripts";
import { anchored, failedStart, hostOf, type Rule, replace, shown, wiringRule } from "../checking/index.ts";

const WHY_MISSING: Partial<Record<PathFault, string>> = {
  foreign: " It is an absolute path on another machine.",
  quotes: " The host's own quotes around the project's path ended up in it.",
  "single-quotes": " The shell fills in no variable between single quotes.",
  backslashes: " The shell takes its backslashes for escapes.",
};

/** `instead` is the word to write. */
export const scriptMissing: Rule<{ path: string; cause?: PathFault; variable?: string; instead?: string }> = wiringRule(
  {
    title: "The script does not exist",
    help: "A missing script exits 127 from a shell, which lets every call through, or 2 from Python, which blocks every call.",
    wrongWhen:
      "A build step or another hook makes the script before this hook runs. It is only a warning if a hook or the plugin's MCP server installs or builds when a session starts, and the script lies in a folder such as `dist` or `.venv`.",
    message: ({ path, cause, variable }, context) =>
      variable
        ? `${hostOf(context)} does not set \`${variable}\` for this hook, so it looks for ${path}, which does not exist.`
        : `${path} does not exist.${(cause && WHY_MISSING[cause]) ?? ""}`,
    fix: ({ instead }) =>
      instead ? `Did you mean ${instead}?` : "Restore the missing script, correct its path, or remove the hook.",
    check: failedStart(({ site, file = "", path, meant, unset: variable, how, state }, subject) => {
      if (how === "path" || state !== "missing") return undefined;
      const inShell = site.source.language === "shell" && subject.launch?.shellCommand !== undefined;
      const requoted = meant?.cause === "single-quotes" ? textAt(site).replaceAll("'", '"') : undefined;
      const instead = requoted ?? (meant && (inShell ? anchored : shown)(subject, meant.file));
      const edit = instead && inShell && replace(site, instead);
      const isForeign = /^\/(Users|home)\//.test(path) && !file.startsWith(subject.session.home);
      const cause = meant?.cause ?? (isForeign ? "foreign" : undefined);
      return { args: { path, cause, variable, instead }, experiment: [edit], repair: [cause !== "spelling" && edit] };
    }),
  },
);
