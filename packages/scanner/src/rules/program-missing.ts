import { basename } from "node:path";
import { textAt } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { failedStarts, isFatal } from "../checking/starts.ts";
import { shown } from "../checking/words.ts";

const WINDOWS_ONLY = /^(powershell|cmd|wsl|msg)$|\.(exe|bat|cmd)$|^[A-Za-z]:[\\/]|^%\w+%/i;

export const programMissing: Rule<{ program: string; script?: string; windowsOnly: boolean }> = defineRule({
  title: "A program is not installed",
  help: "The hook needs a program that is not on the PATH. The shell then exits 127, and most hosts let the call go ahead.",
  wrongWhen: "The agent starts with another PATH than the audit had, for example one that a version manager sets.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ program, script, windowsOnly }) =>
    `${script ? `The interpreter \`${program}\`, named on the first line of ${script},` : `\`${program}\``} is not found${windowsOnly ? ": it exists only on Windows" : " on this machine"}.`,
  fix: ({ program, windowsOnly }) =>
    windowsOnly
      ? "Use a command that runs on every system that the project is opened on."
      : `Install \`${program}\`, or name a program that is installed.`,
  check(subject) {
    const { files, launch, facts } = subject;
    // A function from a file that can't be read looks like a missing program.
    const mayBeFunction = facts.starts.some(({ how, state }) => how === "sourced" && state !== "ready");
    return failedStarts(subject).map((start) => {
      const { word: program, site, shebangOf, how } = start;
      const certain = how === "path" && isFatal(subject, start);
      if (how !== "path" || (!certain && mayBeFunction)) return undefined;
      const name = basename(program);
      const installed = [name, name.replace(/^python[\d.]*$/, "python3")].find((other) =>
        files.which(other, launch?.env.PATH),
      );
      const edit =
        installed && textAt(site) === program
          ? replace(site, program.startsWith("/") ? `/usr/bin/env ${installed}` : installed)
          : undefined;
      const args = {
        program,
        script: shebangOf && shown(subject, shebangOf),
        windowsOnly: files.platform !== "win32" && WINDOWS_ONLY.test(program),
      };
      // Another version of Python may not run the script.
      return { args, at: site, certain, experiment: [edit], repair: /^python[\d.]+$/.test(name) ? [] : [edit] };
    });
  },
});
