import { narrow } from "@canarygate/scripts";
import { isFatal, type Rule, replace, scriptsInCommand, wiringRule } from "../checking/index.ts";

export const pathUnquoted: Rule<{ variable: string; splits: boolean }> = wiringRule({
  title: "A path is not quoted",
  help: "The shell splits an unquoted variable at spaces, so the hook can't start in a folder whose path has one.",
  wrongWhen:
    "Nobody keeps the project in a folder with a space in its path. The finding is an error only if this path has one.",
  message: ({ variable, splits }) =>
    `\`${variable}\` is not quoted, ${splits ? "and this path has a space, so the script is not found" : "so the script won't be found where the path has a space"}.`,
  fix: ({ variable }) => `Quote it: "${variable}".`,
  check: (subject) =>
    scriptsInCommand(subject).map((start) => {
      const { site, unquoted } = start;
      if (!unquoted || (!unquoted.splits && /^\$\{?HOME\b/.test(unquoted.name))) return undefined;
      const { name: variable, splits } = unquoted;
      const edit = site.exact && replace(narrow(site, variable), `"${variable}"`);
      const found = { args: { variable, splits }, at: site, repair: [edit] };
      return splits
        ? { ...found, certain: isFatal(subject, start), experiment: [edit] }
        : { ...found, severity: "warning" };
    }),
});
