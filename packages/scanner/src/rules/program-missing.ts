import { basename } from "node:path";
import { textAt } from "@canarygate/scripts";
import { failedStart, type Rule, replace, shown, wiringRule } from "../checking/index.ts";

const WINDOWS_ONLY = /^(powershell|cmd|wsl|msg)$|\.(exe|bat|cmd)$|^[A-Za-z]:[\\/]|^%\w+%/i;

export const programMissing: Rule<{ program: string; script?: string; windowsOnly: boolean }> = wiringRule({
  title: "A program is not installed",
  help: "The hook needs a program that is not on the PATH. The shell then exits 127, and most hosts let the call go ahead.",
  wrongWhen: "The agent starts with another PATH than the audit had, for example one that a version manager sets.",
  message: ({ program, script, windowsOnly }) =>
    `${script ? `The interpreter \`${program}\`, named on the first line of ${script},` : `\`${program}\``} is not found${windowsOnly ? ": it exists only on Windows" : " on this machine"}.`,
  fix: ({ program, windowsOnly }) =>
    windowsOnly
      ? "Use a command that runs on every system that the project is opened on."
      : `Install \`${program}\`, or name a program that is installed.`,
  check: failedStart(({ word: program, site, shebangOf, how, certain }, subject) => {
    const { files, launch, facts } = subject;
    // A function from a file that can't be read looks like a missing program.
    const mayBeFunction = facts.starts.some((start) => start.how === "sourced" && start.state !== "ready");
    if (how !== "path" || (!certain && mayBeFunction)) return undefined;
    const name = basename(program);
    const installed = [name, name.replace(/^python[\d.]*$/, "python3")].find((one) =>
      files.which(one, launch?.env.PATH),
    );
    const word = program.startsWith("/") ? `/usr/bin/env ${installed}` : `${installed}`;
    const edit = installed && textAt(site) === program && replace(site, word);
    const windowsOnly = files.platform !== "win32" && WINDOWS_ONLY.test(program);
    const args = { program, script: shebangOf && shown(subject, shebangOf), windowsOnly };
    // Another version of Python may not run the script.
    return { args, experiment: [edit], repair: [!/^python[\d.]+$/.test(name) && edit] };
  }),
});
